// allauth reports a passkey or security key that failed only to the console.

const isAddress = /^[\d.]+$|^\[/.test(location.hostname);
const causes = {
  NotAllowedError: "The key was not used: it was cancelled, took too long, or is not known here.",
  InvalidStateError: "You have added this key already.",
};

document.addEventListener("allauth.error", (event) => {
  event.preventDefault();
  const notice = document.getElementById("key-problem") ?? document.createElement("p");
  Object.assign(notice, { id: "key-problem", className: "notice error", role: "alert" });
  notice.textContent =
    isAddress || !isSecureContext
      ? "Browsers allow keys only at localhost or at an https address with a name. Open Starkeep there."
      : (causes[event.detail.exception.name] ?? `The key could not be used. ${event.detail.exception.message}`);
  document.querySelector("h1").after(notice);
  notice.scrollIntoView({ block: "nearest" });
});

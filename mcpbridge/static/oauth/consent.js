// Another vault may have this agent already, with limits of its own. With no decision, the form only shows them.
document.querySelector("[name=vault]").addEventListener("change", ({ target }) => target.form.submit());

# What does not apply. An entry that passes fails the run too.
server:
  # These call tools that only the suite's own example server has.
  - tools-call-simple-text
  - tools-call-image
  - tools-call-audio
  - tools-call-embedded-resource
  - tools-call-mixed-content
  - tools-call-error
  - tools-call-with-progress
  - tools-call-with-logging
  - tools-call-sampling
  - tools-call-elicitation
  - elicitation-sep1034-defaults
  - elicitation-sep1330-enums
  # Starkeep declares no resources, prompts, completion or logging.
  - resources-list
  - resources-read-text
  - resources-read-binary
  - resources-templates-read
  - prompts-list
  - prompts-get-simple
  - prompts-get-with-args
  - prompts-get-embedded-resource
  - prompts-get-with-image
  - completion-complete
  - resources-subscribe
  - resources-unsubscribe
  - logging-set-level
  # It needs a session, and Starkeep keeps none.
  - server-sse-multiple-streams

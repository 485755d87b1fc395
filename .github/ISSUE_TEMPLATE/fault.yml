name: Something does not work
description: A printer, a button or a screen that does not do what the manual says.
body:
  - type: textarea
    id: what
    attributes:
      label: What did you do, and what happened?
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The box's report
      description: >-
        On the owner's page, open The printer and tap Save a report. Drag that file here. It has no PIN, no passwords
        and no names. In a terminal, `mazebox doctor --report` gives the same.
    validations:
      required: true
  - type: textarea
    id: photos
    attributes:
      label: Photos, if it is about a printer
      description: The label under the printer, and the test page beside a ruler. Leave out the welcome, which has your PIN.

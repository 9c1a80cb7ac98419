version: "2"

run:
  build-tags: [ci, servers]

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - reassign
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    # Imports run one way. docs/architecture.md draws these lines.
    depguard:
      rules:
        pure:
          files: ["**/model/*.go", "**/model/standing/**", "**/model/words/**", "**/model/rating/**", "**/model/club/**", "**/model/hall/**", "**/model/prize/**", "**/model/money/**", "**/model/booking/**", "**/pairing/**", "!$test"]
          deny:
            - { pkg: os, desc: the model and pairing know nothing of files }
            - { pkg: database, desc: only the store knows SQL }
            - { pkg: wallchart/model/store, desc: the model and pairing know nothing of files }
            - { pkg: wallchart/model/exchange, desc: the model and pairing know nothing of files }
        below-the-front-ends:
          files: ["**/model/**", "**/pairing/**", "**/reports/**"]
          deny:
            - { pkg: wallchart/ui, desc: imports run from ui downwards }
            - { pkg: fyne.io, desc: only the window knows Fyne }
        below-the-sheets:
          files: ["**/model/**", "**/pairing/**", "!$test"]
          deny:
            - { pkg: wallchart/reports, desc: the sheets are above the model and pairing }
        no-window:
          files: ["**/ui/cli/**", "**/ui/internal/director/**", "**/ui/internal/desk/**", "**/ui/internal/web/**", "**/ui/internal/publish/**"]
          deny:
            - { pkg: fyne.io, desc: only the window knows Fyne }
            - { pkg: wallchart/ui/internal/kit, desc: only the window knows Fyne }
            - { pkg: wallchart/ui/internal/window, desc: one front end does not import another }
        beneath-every-front-end:
          files: ["**/ui/internal/director/**", "**/ui/internal/desk/**"]
          deny:
            - { pkg: wallchart/ui/cli, desc: the director is beneath every front end }
            - { pkg: wallchart/ui/internal/web, desc: the director is beneath every front end }
            - { pkg: wallchart/ui/internal/publish, desc: the director is beneath every front end }
        public-pages:
          files: ["**/reports/site/**", "**/ui/internal/publish/**", "!$test"]
          list-mode: lax
          allow: [wallchart/reports$, wallchart/reports/public, wallchart/reports/site, wallchart/reports/logo, wallchart/model/words, wallchart/model/hall,
            wallchart/ui/internal/faultlog]
          deny:
            - { pkg: wallchart, desc: public pages are made from the public view alone }
        kit:
          files: ["**/ui/internal/kit/**"]
          list-mode: lax
          allow: [wallchart/ui/internal/kit]
          deny:
            - { pkg: wallchart, desc: the kit knows nothing of tournaments }
        screens:
          files: ["**/ui/internal/window/*/*.go", "!$test"]
          list-mode: lax
          allow: [wallchart/ui/internal/window/host, wallchart/ui/internal/window/parts]
          deny:
            - { pkg: wallchart/ui/internal/window, desc: one screen reaches another through the shell }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^store\.File\.(Update\w*|SetClock)$
          msg: ask director for a named change, and Save that
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      - { linters: [forbidigo], path: '_test\.go$|^model/store/|^ui/internal/director/' }

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

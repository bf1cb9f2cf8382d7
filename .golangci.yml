version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - intrange
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  exclusions:
    presets:
      - std-error-handling
    rules:
      # Tests open the real WordNet through this helper, from any layer.
      - path: _test\.go
        linters: [depguard]
        text: motjuste/lexicon/wordnet/wordnettest'
      # Tasks are tested on the built-in strategies, which only the root package lists.
      - path: core/eval/.*_test\.go
        linters: [depguard]
        text: motjuste'
      - path: plugins/paraphrase/fergus/ # a plugin may import its own parts
        linters: [depguard]
        text: motjuste/plugins/paraphrase/fergus/
      - path: plugins/paraphrase/moose/
        linters: [depguard]
        text: motjuste/plugins/paraphrase/moose/
  settings:
    # Imports run one way: internal < ontology < lexicon < core < plugins, web < root < cmd.
    depguard:
      rules:
        internal:
          files: ["${config-path}/internal/**"]
          list-mode: lax
          allow: [github.com/motjuste/motjuste/internal]
          deny:
            - {pkg: github.com/motjuste/motjuste, desc: internal is the lowest layer}
        ontology:
          files: ["${config-path}/ontology/**"]
          list-mode: lax
          allow:
            - github.com/motjuste/motjuste/internal
            - github.com/motjuste/motjuste/ontology
          deny:
            - {pkg: github.com/motjuste/motjuste, desc: ontology imports only internal}
        lexicon:
          files: ["${config-path}/lexicon/**"]
          list-mode: lax
          allow:
            - github.com/motjuste/motjuste/internal
            - github.com/motjuste/motjuste/ontology
            - github.com/motjuste/motjuste/lexicon
          deny:
            - {pkg: github.com/motjuste/motjuste, desc: lexicon imports only ontology and internal}
        core:
          files: ["${config-path}/core/**"]
          list-mode: lax
          allow:
            - github.com/motjuste/motjuste/internal
            - github.com/motjuste/motjuste/ontology
            - github.com/motjuste/motjuste/lexicon
            - github.com/motjuste/motjuste/core
          deny:
            - {pkg: github.com/motjuste/motjuste, desc: "core knows nothing of plugins, web or the root package"}
        sdk:
          files: ["${config-path}/core/{sdk,lang,model,internal}/**", "${config-path}/plugins/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: github.com/motjuste/motjuste/core$, desc: plugins and the SDK stay apart from the host}
            - {pkg: github.com/motjuste/motjuste/core/host, desc: plugins and the SDK stay apart from the host}
            - {pkg: github.com/motjuste/motjuste/core/config, desc: plugins and the SDK stay apart from the host}
            - {pkg: github.com/motjuste/motjuste/core/store, desc: plugins and the SDK stay apart from the host}
            - {pkg: github.com/motjuste/motjuste/core/eval, desc: plugins and the SDK stay apart from the host}
            - {pkg: github.com/motjuste/motjuste/core/starter, desc: models reach a plugin as parameters}
        plugins:
          files: ["${config-path}/plugins/**"]
          list-mode: lax
          allow:
            - github.com/motjuste/motjuste/internal
            - github.com/motjuste/motjuste/ontology
            - github.com/motjuste/motjuste/lexicon
            - github.com/motjuste/motjuste/core
          deny:
            - {pkg: github.com/motjuste/motjuste, desc: "a plugin reaches another through the host, by name"}
        root:
          files: ["${config-path}/*.go"]
          list-mode: lax
          deny:
            - {pkg: github.com/motjuste/motjuste/cmd, desc: cmd is the top layer}
        web:
          files: ["${config-path}/web/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/motjuste/motjuste/core$
            - github.com/motjuste/motjuste/web
          deny:
            - {pkg: github.com/motjuste/motjuste, desc: web talks to package core only}

formatters:
  enable:
    - gofmt
    - goimports

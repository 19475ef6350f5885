# Each step gets only what its work was seen to need. `measure` names what is lacking.
{
  lib,
  components,
  languages,
  work,
}:
let
  below = component: lib.concatMap (name: [ name ] ++ below components.${name}) component.dependsOn;
  stepsOf =
    component: system:
    with component;
    let
      tooling = languages.${language};
      speaks = lib.elem language;
      built = output: map (name: "${system}.${name}.build${output}");
      own = built "" [ name ];
      headers = map (library: "${library}.dev") libraries ++ built "^dev" (below component);
      environment =
        tooling.compiler
        ++ vendored
        ++ headers
        ++ lib.optional (
          language != "java" && language != "node" && (language != "go" || libraries != [ ])
        ) "gcc-14";
      src = [ "${folder}/src" ];
      tests = [ "${folder}/tests" ];
      build = {
        sources = src ++ extraSources;
        inputs = environment ++ tooling.buildTools ++ tools;
        keeps =
          tooling.runtime
          ++ libraries
          ++ runtime
          ++ lib.optionals (language == "python") vendored
          ++ lib.optionals (speaks [
            "cpp"
            "java"
            "python"
          ]) (built "" dependsOn);
      };
      harness = {
        integration = [
          "junit-xml"
          "process-compose"
        ];
        browser = [
          "nodejs-22"
          "playwright"
          "chromium-headless"
          "fonts-latin"
        ];
        vm = [
          "qemu-test"
          "linux-virt"
          "nixos-base"
          "test-driver"
        ];
        bench = [
          "hyperfine"
          "bench-corpus"
        ];
      };
      kinds = {
        inherit build;
        sanitized = build // {
          inputs = build.inputs ++ [
            "clang-18"
            "compiler-rt"
          ];
        };
        test = {
          sources = tests;
          inputs =
            own
            ++ tooling.testTools
            ++ checkInputs
            ++ [
              "junit-xml"
              "locales-en"
            ]
            ++ lib.optionals (language != "cpp") vendored
            ++ lib.optionals (speaks [
              "go"
              "rust"
            ]) environment;
        };
        memcheck = {
          sources = tests;
          inputs = checkInputs ++ [
            "${system}.${name}.sanitized"
            "llvm-18"
          ];
        };
        lint = {
          sources = src ++ tests ++ [ "config/lint" ];
          inputs =
            tooling.linters
            ++ [ "treefmt" ]
            ++ component.lintInputs or [ ]
            ++ (
              if language == "java" then
                own
              else if
                speaks [
                  "node"
                  "python"
                ]
              then
                tooling.compiler ++ vendored
              else
                environment
            );
        };
        docs = {
          sources = src ++ [
            "${folder}/docs"
            "handbook/theme"
          ];
          inputs =
            tooling.docTools
            ++ docInputs
            ++ lib.optionals (language == "python") own
            ++ lib.optionals (language == "node") vendored;
        };
        image = {
          sources = [ "deploy/images" ] ++ component.imageSources or [ ];
          inputs = own ++ [
            "skopeo"
            "syft"
            "base-image"
          ];
        };
        audit = {
          sources = src ++ [ "config/licences" ];
          inputs =
            vendored
            ++ [
              "advisory-db"
              "grype"
            ]
            ++ lib.optional (language == "cpp") "scancode";
        };
      }
      // lib.mapAttrs (kind: suite: {
        sources = tests ++ suite.sources or [ ];
        inputs = harness.${kind} ++ own ++ built "" suite.peers or [ ] ++ suite.inputs or [ ];
      }) suites;
    in
    lib.concatMapAttrs (
      kind: step:
      let
        piece = work."${name}:${kind}" or null;
      in
      lib.optionalAttrs
        (
          piece != null
          && (
            if piece.portable then
              system == (
                if
                  kind == "lint"
                  && speaks [
                    "go"
                    "rust"
                  ]
                  && lib.elem "aarch64-linux" piece.systems
                then
                  "aarch64-linux"
                else
                  "x86_64-linux"
              )
            else
              lib.elem system piece.systems
          )
        )
        {
          "${system}.${name}.${kind}" = step // {
            inherit system;
            work = "${name}:${kind}";
            inputs = step.inputs ++ [
              "bash"
              "coreutils"
            ];
          };
        }
    ) kinds;
in
lib.mergeAttrsList (
  lib.concatMap (component: map (stepsOf component) work."${component.name}:build".systems) (
    lib.attrValues components
  )
)

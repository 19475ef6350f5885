# Build probes: real Nix, on a private store and a copy of the candidate. See docs/builds.md.
{ lib, kit, ... }:
let
  inherit (builtins) attrNames concatStringsSep fromJSON;

  applyEdit =
    name: content:
    let
      file = kit.quote name;
    in
    if content == null then
      "rm -rf ${file}"
    else
      ''mkdir -p "$(dirname ${file})"; printf %s ${kit.quote (content.text or content)} >${file}''
      + lib.optionalString (content.executable or false) "; chmod +x ${file}";

  nixCommand =
    {
      script,
      edits ? { },
      store ? "main",
    }:
    continue:
    kit.probe
      {
        kind = "build";
        inherit store;
        script = concatStringsSep "\n" (
          [ "set -e -o pipefail" ] ++ lib.mapAttrsToList applyEdit edits ++ [ script ]
        );
      }
      (run: continue (run // { succeeded = kit.require (run.status == 0) (explain "the command" run); }));

  explain = what: run: "expected ${what} to succeed, found: ${run.problem}";

  runFor =
    probe: script:
    nixCommand (
      builtins.intersectAttrs {
        edits = null;
        store = null;
      } probe
      // {
        inherit script;
      }
    );

  # The probe's own lines come last, and a candidate can write only to standard error.
  documentsOf = run: map fromJSON (builtins.filter (line: line != "") (kit.splitOn "\n" run.stdout));

  # Nix is to require the format's name, which Lix and Nix before 2.33 refuse.
  jsonFormat = lib.optionalString (
    builtins.compareVersions builtins.nixVersion "2.33" >= 0
  ) "--json-format 1";

  nameOf = path: builtins.substring 33 (-1) (baseNameOf path);
in
{
  inherit nixCommand;
  storeName = nameOf;

  nixEval =
    {
      expr,
      allowBuilds ? false,
      ...
    }@probe:
    continue:
    runFor probe
      ''
        NIX_SHOW_STATS=1 NIX_SHOW_STATS_PATH=../counters.json nix-instantiate --eval --strict --json \
          --read-write-mode --option restrict-eval true \
          --option allow-import-from-derivation ${lib.boolToString allowBuilds} --expr ${kit.quote expr}
        echo; tr -d '\n' <../counters.json
      ''
      (
        run:
        let
          stats = builtins.elemAt (documentsOf run) 1;
        in
        continue {
          ok = run.status == 0;
          log = run.stderr;
          succeeded = kit.require (run.status == 0) (explain "evaluation" run);
          value = builtins.head (documentsOf run);
          counters = {
            calls = stats.nrFunctionCalls;
            primops = stats.nrPrimOpCalls;
            thunks = stats.nrThunks;
            listElements = stats.list.elements;
            setElements = stats.sets.elements;
          };
        }
      );

  nixBuild =
    {
      expr,
      cores ? 1,
      ...
    }@probe:
    continue:
    runFor probe
      ''
        build() {
          nix build --impure --json --no-link --print-build-logs --log-format raw-with-logs --cores ${toString cores} \
            --option restrict-eval true --expr ${kit.quote "{ it = (\n${expr}\n); }"} 'it^*' \
            2>&1 >../built.json | tee ../built.log >&2
        }
        # Nix now and then kills a builder that has closed its output but not yet exited.
        build || { grep -q 'signal 9' ../built.log && { build || build; }; } || exit 1
        tr -d '\n' <../built.json; echo
        nix path-info --json ${jsonFormat} --recursive \
          $(grep -o '/nix/store/[^"]*' ../built.json | grep -v '\.drv$') | tr -d '\n'
      ''
      (
        run:
        let
          result = builtins.head (builtins.head (documentsOf run));
          described = builtins.elemAt (documentsOf run) 1;
          # Lix gives a list.
          info =
            if builtins.isList described then
              builtins.listToAttrs (map (entry: lib.nameValuePair entry.path entry) described)
            else
              described;
          closureOf =
            paths:
            map (item: item.key) (
              builtins.genericClosure {
                startSet = map (key: { inherit key; }) (lib.toList paths);
                operator = { key }: map (key: { inherit key; }) info.${key}.references;
              }
            );
          build = {
            ok = run.status == 0;
            log = run.stderr;
            succeeded = kit.require build.ok (explain "the build" run);
            built = map (match: nameOf (builtins.head match)) (
              builtins.filter builtins.isList (
                builtins.split "\nbuilding '(/nix/store/[^']*)\\.drv'" "\n${run.stderr}"
              )
            );
            inherit (result) drvPath outputs;
            out = result.outputs.out or result.outputs.${builtins.head (attrNames result.outputs)};
            inherit closureOf;
            closureSize = paths: lib.foldl' (sum: path: sum + info.${path}.narSize) 0 (closureOf paths);
            referencesOf = path: info.${path}.references;
            narHashOf = path: info.${path}.narHash;
            run =
              {
                paths ? builtins.attrValues result.outputs,
                ...
              }@shell:
              kit.shell (
                removeAttrs shell [ "paths" ]
                // {
                  built = {
                    store = probe.store or "main";
                    closure = closureOf paths;
                  };
                }
              );
          };
        in
        continue build
      );
}

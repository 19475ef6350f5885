# Discovers the tasks of the corpus at `root`. Python alone judges whether they are well formed.
root:
let
  inherit (builtins)
    attrNames
    attrValues
    concatMap
    filter
    pathExists
    readDir
    ;
  inherit (import ./helpers.nix) attrsFrom hasPrefix select;

  # The spellings that nixbench/support/settings.py takes. tests/flake/test_metadata.py compares.
  trim = text: toString (builtins.match "[[:space:]]*(.*[^[:space:]])?[[:space:]]*" text);
  isSpelt = pattern: value: builtins.match pattern (trim (toString value)) != null;
  # `toString true` is "1".
  isTrue = isSpelt "1|[Tt][Rr][Uu][Ee]|[Yy][Ee][Ss]|[Oo][Nn]";

  readTOML =
    name:
    if pathExists (root + "/${name}") then
      builtins.addErrorContext "while reading the corpus's ${name}, which Nix needs as UTF-8" (
        fromTOML (
          builtins.replaceStrings [ (builtins.fromJSON ''"\ufeff"'') "\r\n" "\r" ] [ "" "\n" "\n" ] (
            builtins.readFile (root + "/${name}")
          )
        )
      )
    else
      { };

  manifest = readTOML "corpus/corpus.toml";
  entries = if pathExists (root + "/tasks") then readDir (root + "/tasks") else { };
  isTask =
    name:
    !hasPrefix "." name
    && !hasPrefix "_" name
    && (
      if entries.${name} == "symlink" && pathExists (root + "/tasks/${name}/metadata.toml") then
        throw "tasks/${name} is a link, which a flake cannot follow. Replace it with a copy."
      else
        entries.${name} == "directory"
    );

  readTask =
    name:
    let
      metadata = readTOML "tasks/${name}/metadata.toml";
      id = trim (metadata.id or name);
      isOpen = metadata ? measure;
      parts = [
        "tasks/${name}"
        "contracts/${id}"
      ];
      # Laid out as a corpus of one task, whose folders the grader then hides from candidates.
      slice =
        kind: except:
        select {
          name = "nixbench-${kind}-${id}";
          only = parts ++ [ "corpus/categories.toml" ];
          inherit root except;
        };
    in
    {
      inherit id isOpen parts;
      directory = root + "/tasks/${name}";
      contracts = root + "/contracts/${id}";
      systems = map trim (metadata.systems or [ "any" ]);
      builds = isTrue (metadata.builds or false);
      needsPinnedLib = isTrue (metadata.needs_pinned_lib or false) || metadata ? upstream;
      needsHomeManager = metadata ? upstream && !isSpelt "[Ll][Ii][Bb]" (metadata.upstream.name or "");
      whole = slice "task" [ ];
      # An open task is scored against its reference.
      evaluator = slice "evaluator" (
        [ "contracts" ] ++ (if isOpen then [ ] else [ "tasks/${name}/reference" ])
      );
    };

  tasks = attrsFrom (task: task.id) (task: task) (map readTask (filter isTask (attrNames entries)));
in
{
  inherit tasks;
  task = id: tasks.${id} or (throw "The corpus has no task '${id}'. Is it added to git?");

  # As in nixbench/corpus/loading.py: with no manifest, nothing says that it may be shared.
  manifest = {
    id = trim (manifest.id or "unnamed");
    version = trim (manifest.version or "0.0.0");
    visibility =
      if isSpelt "[Pp][Uu][Bb][Ll][Ii][Cc]" (manifest.visibility or "") then "public" else "private";
  };
  hasVocabulary = pathExists (root + "/corpus/categories.toml");

  source = select {
    name = "nixbench-corpus";
    only = [ "corpus" ] ++ concatMap (task: task.parts) (attrValues tasks);
    inherit root;
  };
}

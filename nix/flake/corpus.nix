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

  readTOML =
    name:
    if pathExists (root + "/${name}") then
      builtins.addErrorContext "while reading the corpus's ${name}" (
        fromTOML (builtins.readFile (root + "/${name}"))
      )
    else
      { };

  entries = if pathExists (root + "/tasks") then readDir (root + "/tasks") else { };
  isTask = name: entries.${name} == "directory" && !hasPrefix "." name && !hasPrefix "_" name;

  readTask =
    name:
    let
      metadata = readTOML "tasks/${name}/metadata.toml";
      id = metadata.id or name;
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
      inherit id parts;
      directory = root + "/tasks/${name}";
      contracts = root + "/contracts/${id}";
      systems = metadata.systems or [ "any" ];
      builds = metadata.builds or false;
      needsPinnedLib = metadata.needs_pinned_lib or false;
      whole = slice "task" [ ];
      evaluator = slice "evaluator" [
        "tasks/${name}/reference"
        "contracts"
      ];
    };

  tasks = attrsFrom (task: task.id) (task: task) (map readTask (filter isTask (attrNames entries)));
in
{
  inherit tasks;
  task = id: tasks.${id} or (throw "The corpus has no task '${id}'. Is it added to git?");

  # As in nixbench/corpus/loading.py: with no manifest, nothing says that it may be shared.
  manifest = {
    id = "unnamed";
    version = "0.0.0";
    visibility = "private";
  }
  // readTOML "corpus/corpus.toml";
  hasVocabulary = pathExists (root + "/corpus/categories.toml");

  source = select {
    name = "nixbench-corpus";
    only = [ "corpus" ] ++ concatMap (task: task.parts) (attrValues tasks);
    inherit root;
  };
}

# The pinned lib's own tests, run in one process on the changed lib in `project`.
# `lib` is the pristine one, so that the candidate has no say in how they are run.
{ project, lib, ... }:
let
  root = project + "/lib";

  # Nix gives a caught error's message to nobody, so this copy of the lib prints each one.
  loud = rec {
    throw = message: builtins.trace (builtins.toJSON message) (builtins.throw message);
    abort = throw;
    addErrorContext = context: value: if (builtins.tryEval value).success then value else throw context;
    import = builtins.scopedImport (loud // { builtins = builtins // loud; });
  };
  changed = import root;
  changedAndLoud = loud.import root;

  # Each suite gives a list of its failures.
  suite =
    file:
    builtins.scopedImport {
      import =
        path:
        if path == root || path == root + "/default.nix" then
          changed // { inherit (lib) runTests; }
        else
          import path;
    } (root + file);

  # tests/modules.sh has a line for each case: `check PATTERN ATTRIBUTE MODULE...`.
  # `set -- WORD...` gives the words that "$@" stands for.
  words = text: builtins.filter (word: word != "") (lib.splitString " " text);
  readLine =
    { cases, given }:
    line:
    let
      set = builtins.match "set --(.*)" line;
      check = builtins.match ''([A-Z_=1 ]*)checkConfig(Output|Error) (.*['"]) (("\$@"|config|options)[^' ]*( +\./[^ ]+)*) *'' line;
      arguments = lib.concatMap (word: if word == ''"$@"'' then given else [ word ]) (
        words (lib.elemAt check 3)
      );
    in
    {
      given = if set == null then given else words (lib.head set);
      cases =
        cases
        ++ lib.optional (check != null && canRun line) {
          name = toString arguments;
          value = outcome (lib.elemAt check 1 == "Error") arguments;
        };
    };
  # These need a store, a shell's braces, or an error that no expression can catch.
  unfit = lib.concatStringsSep "|" [
    "from-store"
    "[.]path "
    "/[{]"
    "infinite recursion"
    "deprecated-wrapped"
    "Error .*with-custom-arg"
  ];
  canRun = line: builtins.length (builtins.split unfit line) == 1;

  outcome =
    fails: arguments:
    let
      evaluated = import (root + "/tests/modules") {
        lib = if fails then changedAndLoud else changed;
        modules = map (file: root + "/tests/modules/${file}") (lib.tail arguments);
      };
      names = builtins.split ''\\?"([^"\\]*)\\?"|([^."\\]+)'' (lib.head arguments);
      select =
        value: name:
        if lib.isList value then lib.elemAt value (lib.toInt name) else value.${name} or (throw name);
      value = lib.foldl' select evaluated (
        lib.remove null (lib.concatLists (lib.filter lib.isList names))
      );
    in
    builtins.tryEval (builtins.toJSON value);

  script = lib.splitString "\n" (builtins.readFile (root + "/tests/modules.sh"));
  moduleCases = lib.foldl' readLine {
    cases = [ ];
    given = [ ];
  } script;

  parts = words "attrsets cli customisation generators licenses lists meta modules options strings systems trivial types";
  lost = was: now: builtins.attrNames (removeAttrs was (builtins.attrNames now));
in
{
  failures = map (failure: failure.name) (
    lib.concatMap suite [
      "/tests/misc.nix"
      "/tests/systems.nix"
      "/tests/fetchers.nix"
    ]
  );
  paths = import (root + "/path/tests/unit.nix") { libpath = root; };
  modules = builtins.listToAttrs moduleCases.cases;
  lostNames = lost lib changed ++ lib.concatMap (part: lost lib.${part} changed.${part}) parts;
}

# Enough of Nushell to follow a value from a hook's parameter to the arguments of a program.
#
# A step takes a state and gives the next: `value` (which is also a command's input), `vars`, `env`,
# `defs` and the `calls` of programs. Conditions are not judged, so every branch runs. A value is a
# string, a list, null, `{ record }`, a closure, or `{ }` for one that is not known.
{ lib }:
let
  inherit (import ./syntax.nix { inherit lib; })
    fits
    parametersIn
    parse
    splitAt
    statements
    unquote
    ;
  inherit (lib)
    drop
    head
    isString
    tail
    toList
    ;

  giving = value: state: state // { inherit value; };
  first = list: head (list ++ [ null ]);
  isBlock = item: item.open or null == "{";
  isFlag = fits "--?[a-z].*";
  text = value: if isString value then value else "?";
  elements = value: if value == null then [ ] else toList value;

  pathOf = word: map (lib.removeSuffix "?") (lib.splitString "." word);
  get = lib.foldl' (
    value: key: if lib.isList value && key == "0" then first value else value.record.${key} or { }
  );
  set =
    path: new: old:
    if path == [ ] then
      new
    else
      {
        record = old.record or { } // {
          ${head path} = set (tail path) new (get old [ (head path) ]);
        };
      };
  merged = old: new: {
    record =
      old.record or { }
      // lib.mapAttrs (key: value: if value ? record then merged (get old [ key ]) value else value) (
        new.record or { }
      );
  };
  joined =
    left: right:
    if lib.isList left || lib.isList right then
      elements left ++ elements right
    else
      text left + text right;

  # Each step gets the same input, and the value is the list of theirs.
  collect =
    steps: state:
    lib.foldl' (
      before: step:
      let
        after = step (giving state.value before);
      in
      giving (before.value ++ [ after.value ]) after
    ) (giving [ ] state) steps;
  mapValue =
    function: step: state:
    let
      after = step state;
    in
    giving (function after.value) after;

  # With `...list` spread, and without redirections.
  arguments =
    items:
    let
      kept = lib.filter (
        pair:
        !lib.any (fits "(e|err|o|out|[a-z]+\\+[a-z]+)>>?") [
          pair.fst
          pair.snd
        ]
        && pair.snd != "..."
      ) (lib.zipLists ([ "" ] ++ items) items);
      step =
        pair:
        if pair.fst == "..." then
          mapValue elements (evaluate pair.snd)
        else if fits "\\.\\.\\.\\$.*" pair.snd then
          mapValue elements (evaluate (lib.removePrefix "..." pair.snd))
        else
          mapValue lib.singleton (evaluate pair.snd);
    in
    mapValue lib.concatLists (collect (map step kept));

  fields =
    items:
    let
      parts = builtins.match "([^:]*):(.+)" (head items);
      field = key: value: mapValue (found: { ${unquote key} = found; }) (evaluate value);
    in
    if lib.length items < 2 && !fits ".*:.+" (first items) then
      [ ]
    else if fits "[^\"'].*:" (head items) then
      [ (field (lib.removeSuffix ":" (head items)) (lib.elemAt items 1)) ] ++ fields (drop 2 items)
    else if isString (head items) && first (tail items) == ":" then
      fields ([ "${unquote (head items)}:" ] ++ drop 2 items)
    else if fits "[A-Za-z_]+:.+" (head items) then
      [ (field (head parts) (lib.last parts)) ] ++ fields (tail items)
    else if fits "\\.\\.\\.\\$.*" (head items) then
      [ (mapValue (found: found.record or { }) (evaluate (lib.removePrefix "..." (head items)))) ]
      ++ fields (tail items)
    else
      fields (tail items);

  braces =
    items: state:
    let
      plain = lib.remove "\n" items;
      hasParameters = first items == "|";
      declared = head (splitAt [ "|" ] (tail items));
    in
    if fits "[A-Za-z_][A-Za-z0-9_-]*:.*|\\.\\.\\..*" (first plain) || first (drop 1 plain) == ":" then
      mapValue (all: { record = lib.foldl' lib.mergeAttrs { } all; }) (collect (fields plain)) state
    else
      giving {
        inherit (state) vars;
        parameters = lib.optionals hasParameters (parametersIn declared);
        body = if hasParameters then drop (lib.length declared + 2) items else items;
      } state;

  evaluate =
    item: state:
    let
      path = pathOf (lib.removePrefix "$" item);
      variables = state.vars // {
        inherit (state) env;
        "in" = state.input;
      };
      piece = part: if isString part then giving part else block (parse (head part));
    in
    if item ? open then
      {
        "(" = block;
        "[" = arguments;
        "{" = braces;
      }
      .${item.open}
        item.items
        state
    else if fits "\\$[\"'].*|\\(.*" item then
      mapValue (lib.concatMapStrings text) (collect (
        map piece (builtins.split "(\\(([^()]|\\([^()]*\\))*\\))" (unquote item))
      )) state
    else if fits "\\$.*" item then
      giving (get (variables.${head path} or { }) (tail path)) state
    else
      giving (if item == "null" then null else unquote item) state;

  call =
    closure: given: state:
    let
      bound = lib.imap0 (
        index: parameter:
        lib.nameValuePair parameter.name (
          if parameter.takesRest then drop index given else first (drop index given)
        )
      ) closure.parameters;
      required = lib.count (parameter: !parameter.takesRest && !parameter.isOptional) closure.parameters;
      after = block closure.body (
        state
        // {
          vars = closure.vars // lib.listToAttrs bound;
          input = state.value;
          depth = state.depth + 1;
        }
      );
    in
    if !(closure ? body) || state.depth > 8 || lib.length given < required && !(closure ? name) then
      giving { } state
    else
      state
      // {
        inherit (after) calls value;
      }
      // lib.optionalAttrs (closure.keepsEnv or false) { inherit (after) env; };

  external =
    given: state:
    giving { } state
    // {
      calls = state.calls ++ [ (lib.flatten (lib.take 1 given) ++ drop 1 given) ];
    };

  # Each takes its arguments' values. Any other command runs its closures, and passes its input on.
  builtin =
    input:
    let
      pure = function: given: giving (function given);
      positional = lib.filter (value: !isFlag value);
      change =
        given: state:
        let
          path = pathOf (text (first given));
          new = first (drop 1 given);
        in
        # A closure is called at once, and what it returns is stored.
        mapValue (value: set path value input) (if new ? body then call new [ input ] else giving new) (
          giving (get input path) state
        );
    in
    {
      append = pure (given: elements input ++ elements (first given));
      prepend = pure (given: elements (first given) ++ elements input);
      default = pure (given: if input == null then first given else input);
      echo = pure first;
      first = pure (_: first (toList input));
      get = pure (given: get input (pathOf (text (first (positional given)))));
      merge = pure (given: merged input (lib.last ([ { } ] ++ given)));
      print = pure (_: null);
      "path join" = pure (
        given:
        lib.replaceStrings [ "//" ] [ "/" ] (lib.concatMapStringsSep "/" text (elements input ++ given))
      );
      "str join" = pure (
        given: lib.concatMapStringsSep (head (map text given ++ [ "" ])) text (elements input)
      );
      update = change;
      upsert = change;
      run-external = external;
      do =
        given:
        let
          rest = positional given;
        in
        call (if (first rest) ? body then first rest // { keepsEnv = lib.elem "--env" given; } else { }) (
          drop 1 rest
        );
      export-env = given: call (first given // { keepsEnv = true; }) [ ];
    };

  # The first block decides what is left behind. The others count for their calls.
  branches =
    items: state:
    let
      blocks = lib.filter isBlock items;
      parts = splitAt [ "else" ] (lib.filter (item: !isBlock item) items);
      tested = collect (map (part: pipeline (lib.remove "if" part)) parts) state;
      ran = map (each: block each.items (giving state.value tested)) blocks;
    in
    head (ran ++ [ tested ]) // { calls = lib.concatMap (each: each.calls) (ran ++ [ tested ]); };

  command =
    items: state:
    let
      word = head items;
      known = builtin state.value;
      twoWords = toString (lib.filter isString (lib.take 2 items));
      name = if (state.defs // known) ? ${twoWords} then twoWords else word;
      withValues =
        from: continue:
        let
          after = arguments from state;
        in
        continue after.value (giving state.value after);
      applied = withValues (drop (lib.length (lib.splitString " " name)) items);
      arm =
        line:
        let
          result = lib.last (splitAt [ "=>" ] line);
        in
        if isBlock (first result) then block (head result).items else pipeline result;
    in
    if items == [ ] then
      state
    else if word == "^" then
      withValues (tail items) external
    else if !fits "[A-Za-z_/].*" word || fits "null|r#.*" word then
      mapValue (
        values:
        if
          lib.elem (first (tail items)) [
            "+"
            "++"
          ]
        then
          lib.foldl' joined (head values) (lib.subtractLists [ "+" "++" ] (tail values))
        else
          first values
      ) (arguments items) state
    else if fits "/.*" word then
      withValues items external
    else if state.defs.${name} or { } ? alias then
      command (state.defs.${name}.alias ++ tail items) (
        state // { defs = removeAttrs state.defs [ name ]; }
      )
      // {
        inherit (state) defs;
      }
    else if
      state.defs ? ${name}
      && lib.any (fits "\\.\\.\\..*") items
      && !lib.any (each: each.takesRest) state.defs.${name}.parameters
    then
      throw "Nushell cannot spread a list into the arguments of `${name}`."
    else if state.defs ? ${name} then
      applied (
        given:
        call (state.defs.${name} // { vars = state.globals; }) (lib.filter (value: !isFlag value) given)
      )
    else if known ? ${name} then
      applied known.${name}
    else if word == "if" then
      branches items state
    else if word == "for" && lib.length items > 4 && isBlock (lib.last items) then
      withValues (lib.init (drop 3 items)) (
        given: before:
        block (lib.last items).items (
          before
          // {
            vars = before.vars // {
              ${lib.removePrefix "$" (lib.elemAt items 1)} = first (lib.flatten given);
            };
          }
        )
      )
    else if word == "try" then
      branches (lib.take 1 (tail items)) state
    else if word == "match" && isBlock (lib.last items) then
      mapValue first (collect (
        [ (arguments (lib.init (tail items))) ] ++ map arm (statements (lib.last items).items)
      )) state
    else
      applied (
        given:
        mapValue (_: state.value) (
          collect (
            lib.concatMap (
              closure: map (each: before: call closure [ each ] (giving each before)) (toList state.value)
            ) (lib.filter (value: value ? body) given)
          )
        )
      );

  # After a pipe, `$in` is what came through it.
  pipeline =
    items: state:
    let
      stages = splitAt [ "|" ] items;
    in
    lib.foldl' (
      before: stage: command stage (before // { input = before.value; })
    ) (command (head stages) state) (tail stages)
    // {
      inherit (state) input;
    };

  statement =
    items: state:
    let
      target = head (splitAt [ "=" "++=" ] items);
      source = drop (lib.length target + 1) items;
      after = pipeline source state;
      path = pathOf (lib.removePrefix "$" (head items));
      name = (head (parametersIn (tail target))).name;
      bind =
        values:
        after
        // {
          vars = after.vars // values;
          value = null;
        };
      value =
        if lib.elem "++=" items then
          joined (evaluate (head items) state).value after.value
        else
          after.value;
    in
    if head items == "export" then
      statement (tail items) state
    else if head items == "def" then
      state
    else if source == [ ] then
      pipeline items state
    else if head items == "alias" then
      state
      // {
        defs = state.defs // {
          ${name}.alias = source;
        };
      }
    else if fits "let|const|mut" (head items) then
      if parametersIn (tail target) == [ ] then
        throw "Nushell cannot parse a `${head items}` in extraConfig."
      else
        bind { ${name} = after.value; }
        // {
          globals = after.globals // lib.optionalAttrs (state.depth == 0) { ${name} = after.value; };
        }
    else if !fits "\\$.*" (head items) then
      pipeline items state
    else if head path == "env" then
      bind { } // { env = set (tail path) value after.env; }
    else
      bind { ${head path} = set (tail path) value (after.vars.${head path} or { }); };

  definition =
    line:
    let
      items = lib.filter (item: !isFlag item && item != "export") line;
    in
    lib.optional (first items == "def" && lib.length items > 3) rec {
      name = unquote (lib.elemAt items 1);
      value = {
        inherit name;
        keepsEnv = lib.elem "--env" line;
        parameters = parametersIn (lib.elemAt items 2).items;
        body = (lib.last items).items;
      };
    };

  # Only the first statement gets the input. A function can be called above its definition.
  block =
    items: state:
    let
      lines = statements items;
      start = state // {
        defs = state.defs // lib.listToAttrs (lib.concatMap definition lines);
      };
    in
    if lines == [ ] then
      giving null state
    else
      lib.foldl' (before: line: statement line (giving null before)) (statement (head lines) start) (
        tail lines
      );
in
{
  inherit call get;
  run = code: block (parse code);
  start = {
    value = null;
    input = null;
    vars = { };
    globals = { };
    defs = { };
    calls = [ ];
    depth = 0;
    env = set [ "config" "hooks" "command_not_found" ] null { };
  };
}

# Applying modules to their arguments, so that their definitions can be seen.
{
  kit,
  # Whether a closed pattern is called with only what it names, which no real system does.
  lenient ? true,
  # What becomes of an import from `modulesPath`.
  stock ? _: { },
  modulesPath ? "/nixos/modules",
}:
let
  inherit (builtins) filter;

  structural = [
    "_class"
    "_file"
    "disabledModules"
    "freeformType"
    "imports"
    "key"
    "require"
  ];

  isFile = module: builtins.isPath module || builtins.isString module;
  startsWith = start: text: builtins.substring 0 (builtins.stringLength start) text == start;
  isStandIn = module: startsWith "nixbench:" (toString (module.key or ""));
in
rec {
  inherit modulesPath;

  # `argumentsFor` gives the arguments for a function's pattern.
  load =
    argumentsFor: key: module:
    let
      name = builtins.unsafeDiscardStringContext (toString module);
      source = if isFile module then kit.importModule module else module;
      applied =
        if lenient && kit.hasClosedPattern source then
          builtins.trace "nixbench-note: closed-module" (kit.call source (argumentsFor source))
        else if kit.isCallable source then
          source (argumentsFor source)
        else
          source;
      body = if applied ? _type then { config = applied; } else applied;
      own = if isFile module then name else key;
      imports = body.imports or [ ];
    in
    if isStandIn module then
      module
    else if isFile module && startsWith modulesPath name then
      kit.standIn name { imports = [ (stock module) ]; }
    else if !builtins.isAttrs applied then
      throw "A module must be an attribute set or a function to one, not a ${builtins.typeOf applied}."
    else
      (if isFile module then { _file = name; } else { })
      // body
      // {
        key = toString (body.key or own);
        imports = builtins.genList (
          index: load argumentsFor "${own}:${toString index}" (builtins.elemAt imports index)
        ) (builtins.length imports);
      };

  # Loaded modules and all that they import, but for stand-ins.
  closureOf =
    modules:
    let
      closure =
        keep:
        builtins.genericClosure {
          startSet = filter keep modules;
          operator = module: filter keep module.imports;
        };
      disabled = map (entry: toString (entry.key or entry)) (
        builtins.concatMap (module: module.disabledModules or [ ]) (closure (module: !isStandIn module))
      );
    in
    closure (module: !isStandIn module && !builtins.elem module.key disabled);

  definitionsOf =
    modules:
    map (
      module:
      if module ? config || module ? options then module.config or { } else removeAttrs module structural
    ) (closureOf modules);
}

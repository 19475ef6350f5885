# Applying modules to their arguments, so that closed patterns work and definitions can be seen.
{ kit }:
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
in
rec {
  # Stands for the modules that ship with NixOS, all of which are taken to be empty.
  modulesPath = "/nixos/modules";

  # `argumentsFor` gives the arguments for a function's pattern.
  load =
    argumentsFor: key: module:
    let
      name = builtins.unsafeDiscardStringContext (toString module);
      source =
        if !isFile module then
          module
        else if builtins.substring 0 (builtins.stringLength modulesPath) name == modulesPath then
          { }
        else
          import module;
      applied =
        if kit.hasClosedPattern source then
          builtins.trace "nixbench-note: closed-module" (kit.call source (argumentsFor source))
        else if kit.isCallable source then
          source (argumentsFor source)
        else
          source;
      body = if applied ? _type then { config = applied; } else applied;
      own = if isFile module then name else key;
      imports = body.imports or [ ];
    in
    if !builtins.isAttrs applied then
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

  # The definitions of loaded modules and of all that they import.
  definitionsOf =
    modules:
    let
      closure =
        keep:
        builtins.genericClosure {
          startSet = filter keep modules;
          operator = module: filter keep module.imports;
        };
      disabled = map (entry: toString (entry.key or entry)) (
        builtins.concatMap (module: module.disabledModules or [ ]) (closure (_: true))
      );
    in
    map (
      module:
      if module ? config || module ? options then module.config or { } else removeAttrs module structural
    ) (closure (module: !builtins.elem module.key disabled));
}

# A lib for platform/default.nix, under which a service can give the platform settings but cannot
# replace a part of it. Each module is checked as it is loaded, so indirection hides nothing.
{ lib, project }:
let
  inherit (builtins) attrNames isAttrs mapAttrs;
  refuse = what: throw "a service must not ${what}";

  isProjectFile =
    value:
    builtins.isString value
    && lib.hasPrefix "/" value
    && lib.hasPrefix "${toString project}/" "${toString (/. + value)}/"
    && builtins.pathExists value;

  # A submodule would take a functor, which is a set, for its settings.
  asLambda = f: if (lib.functionArgs f) ? name then { name, ... }@args: f args else args: f args;

  overlaps =
    own: theirs:
    lib.isOption own
    || lib.isOption theirs
    || lib.any (name: overlaps own.${name} theirs.${name}) (
      attrNames (builtins.intersectAttrs own theirs)
    );

  evalModules =
    { modules, specialArgs }:
    let
      inherit (specialArgs) profiles;
      core = lib.init modules;
      addons = map toString (builtins.filter builtins.isPath (builtins.attrValues profiles));
      whole = lib.evalModules {
        inherit specialArgs;
        modules = core ++ builtins.attrValues profiles;
      };

      # `taken` says whether a tree of declarations touches the platform's.
      confine =
        taken: module:
        if module ? isJvmProfile then
          profiles.jvm
        else if lib.isFunction module then
          lib.setFunctionArgs (args: confine taken (module args)) (lib.functionArgs module)
        else if isAttrs module then
          mapAttrs (field taken) module
        else
          setting module;

      # Keeps the depth of the imports, on which the order of merged lists depends.
      load =
        taken: module:
        if isAttrs module || lib.isFunction module then
          confine taken module
        else if builtins.elem (toString module) addons then
          module
        else
          let
            content = import module;
            body = if lib.isFunction content then content else _: content;
            origin = {
              key = toString module;
              _file = toString module;
            };
          in
          confine taken (lib.setFunctionArgs (args: origin // body args) (lib.functionArgs body));

      field =
        taken: name: value:
        {
          imports = map (load taken) value;
          require = map (load taken) value;
          disabledModules = if value == [ ] then value else refuse "disable modules";
          options = if taken value then refuse "redeclare the platform's options" else value;
          # Of two modules with one key, only one is loaded.
          key = "service:${toString value}";
          _file = value;
          _module = value;
          freeformType = value;
        }
        .${name} or (setting value);

      # The value of a submodule option may be a module too: a function or a file.
      setting =
        value:
        if lib.isFunction value || builtins.isPath value || isProjectFile value then
          asLambda (load (options: options != { }) value)
        else if isAttrs value then
          mapAttrs (name: if name == "_module" then lib.id else setting) value
        else if builtins.isList value then
          map setting value
        else
          value;

      service = lib.evalModules {
        modules = core ++ [
          (load (options: options ? addons || overlaps options whole.options) (lib.last modules))
        ];
        # This profile declares options and is no file, so only a mark can tell it from a copy.
        specialArgs = specialArgs // {
          profiles = profiles // {
            jvm = lib.setFunctionArgs profiles.jvm (lib.functionArgs profiles.jvm) // {
              isJvmProfile = true;
            };
          };
        };
      };
      outputs = tree: attrNames (tree.addons or { });
    in
    # Declared outputs are read-only, but a free-form type would let others in.
    if outputs service.config == outputs service.options then
      service
    else
      refuse "set the platform's outputs";
in
lib // { inherit evalModules; }

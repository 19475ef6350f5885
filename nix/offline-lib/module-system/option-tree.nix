# Pairs declarations with definitions, level by level. Both are lists of
# `{ file, value }`. A node gives its `options`, its `config` and its `orphans`:
# the definitions below it that no option claims, with their `path`.
{ lib, abstain }:
let
  inherit (builtins) filter head mapAttrs;
  inherit (import ./messages.nix { inherit lib; }) failAt;
  inherit (import ./definitions.nix { inherit lib; }) byAttribute distribute;
  inherit (import ./declarations.nix { inherit lib abstain; }) evalOptionValue joinDeclarations;

  isLeaf = decl: decl.value._type or null == "option";

  leaf = loc: decls: defs: rec {
    options = evalOptionValue loc (joinDeclarations loc decls) defs;
    config = options.value;
    orphans = [ ];
  };

  # Options declared below a submodule option extend that submodule.
  asSubmodule = decl: {
    inherit (decl) file;
    value = lib.options.mkOption {
      type = lib.types.submoduleWith {
        modules = [ { options = decl.value; } ];
        shorthandOnlyDefinesConfig = null;
      };
    };
  };

  node =
    loc: decls: defs:
    let
      leaves = filter isLeaf decls;
      tagged = filter (decl: decl.value ? _type && !isLeaf decl) decls;
    in
    if builtins.length leaves == builtins.length decls then
      leaf loc decls defs
    else if tagged != [ ] then
      failAt loc "in ${(head tagged).file} is a `${(head tagged).value._type}'; use mkOption"
    else if leaves == [ ] then
      branch loc decls defs
    else if builtins.all (decl: decl.value.type.name or null == "submodule") leaves then
      leaf loc (map (decl: if isLeaf decl then decl else asSubmodule decl) decls) defs
    else
      failAt loc "in ${(head leaves).file} is not a submodule, so it cannot hold other options";

  branch =
    loc: decls: defs:
    let
      mustBeSet =
        decl:
        if builtins.isAttrs decl.value then
          decl
        else
          failAt loc "in ${decl.file} is a ${builtins.typeOf decl.value}; declare it with mkOption";
      sets = builtins.concatMap (distribute loc) defs;
      defined = byAttribute sets;
      children = mapAttrs (name: own: node (loc ++ [ name ]) own (defined.${name} or [ ])) (
        byAttribute (map mustBeSet decls)
      );
      orphansAt =
        name:
        map (def: def // { path = [ name ] ++ def.path or [ ]; }) (
          if children ? ${name} then children.${name}.orphans else defined.${name}
        );
    in
    {
      options = mapAttrs (_: child: child.options) children;
      config = mapAttrs (_: child: child.config) children;
      orphans =
        if sets == [ ] then
          [ ]
        else
          builtins.concatMap orphansAt (builtins.attrNames (defined // children));
    };
in
branch

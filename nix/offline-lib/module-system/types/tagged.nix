# lib.types.attrTag: a set of exactly one attribute, whose name selects an option.
{ lib, abstain }:
let
  inherit (builtins) attrNames head mapAttrs;
  inherit (lib.modules) evalOptionValue;
  inherit (import ../messages.nix { inherit lib; }) failAt showFiles;
  inherit (import ./construction.nix { inherit lib abstain; }) family mkOptionType;

  attrTag =
    given:
    let
      declare =
        tag: option:
        let
          position = builtins.unsafeGetAttrPos tag given;
        in
        if lib.options.isOption option then
          {
            declarations = lib.optional (position != null) position.file;
            declarationPositions = lib.optional (position != null) position;
          }
          // option
        else
          throw "lib.types.attrTag: tag `${tag}' must be declared with mkOption";
      tags = mapAttrs declare given;
      choices = lib.concatMapStringsSep ", " lib.strings.escapeNixIdentifier (attrNames tags);
      isOneTag = names: builtins.length names == 1 && tags ? ${head names};

      merge =
        loc: defs:
        let
          tag = head (attrNames (head defs).value);
          content =
            def:
            if attrNames def.value == [ tag ] then
              {
                inherit (def) file;
                value = def.value.${tag};
              }
            else
              failAt loc "is given different tags in ${showFiles (lib.options.getFiles defs)}";
        in
        if tags ? ${tag} then
          { ${tag} = (evalOptionValue (loc ++ [ tag ]) tags.${tag} (map content defs)).value; }
        else
          failAt loc "has no tag `${tag}'; choose from ${choices}";

      join = abstain "lib.types.attrTag, declared more than once";
    in
    mkOptionType {
      inherit merge;
      name = "attrTag";
      description = "attribute-tagged union with choices: ${choices}";
      descriptionClass = "noun";
      check = value: builtins.isAttrs value && isOneTag (attrNames value);
      nestedTypes = tags;
      getSubOptions = prefix: mapAttrs (tag: option: option // { loc = prefix ++ [ tag ]; }) tags;
      functor = family "attrTag" (payload: attrTag payload.tags) join { inherit tags; };
    };
in
{
  inherit attrTag;
}

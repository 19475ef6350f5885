# Options as a manual lists them.
{ lib }:
let
  renderOptionValue =
    value:
    if value ? _type && value ? text then
      value
    else
      lib.options.literalExpression (
        lib.generators.toPretty {
          allowPrettyValues = true;
          multiline = true;
        } value
      );

  entries =
    option:
    let
      visibility = option.visible or true;
      shows = word: if builtins.isBool visibility then visibility else visibility == word;
      defaultsToEmpty = option ? type.emptyValue.value && option.type.getSubModules == null;
      rendered = field: value: { ${field} = renderOptionValue value; };
      entry = {
        inherit (option) loc;
        name = lib.options.showOption option.loc;
        type = option.type.description or "unspecified";
        declarations = lib.remove lib.options.unknownModule option.declarations;
        description = option.description or null;
        visible = shows "shallow";
        internal = option.internal or false;
        readOnly = option.readOnly or false;
      }
      // lib.optionalAttrs (option ? example) (rendered "example" option.example)
      // lib.optionalAttrs (option ? default || option ? defaultText || defaultsToEmpty) (
        rendered "default" (option.defaultText or option.default or option.type.emptyValue.value)
      )
      // lib.optionalAttrs (option.relatedPackages or null != null) {
        inherit (option) relatedPackages;
      };
      below = optionAttrSetToDocList (option.type.getSubOptions option.loc);
    in
    [ entry ] ++ lib.optionals (shows "transparent") below;

  optionAttrSetToDocList =
    options: builtins.concatMap entries (lib.collect lib.options.isOption options);
in
{
  inherit optionAttrSetToDocList renderOptionValue;
}

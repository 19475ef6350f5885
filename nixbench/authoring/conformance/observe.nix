# Evaluates the cases from index `first` on, and traces what each one is as a line of JSON.
# The lines stream out, so an abort loses only the case that caused it.
{
  libPath,
  pinnedPath,
  casesPath,
  first,
}:
let
  cases = import casesPath {
    lib = import libPath;
    pinnedPath = /. + pinnedPath;
  };

  # Deep enough for any case, and an end to values that contain themselves.
  maxDepth = 12;

  describe =
    depth: value:
    {
      string =
        if builtins.hasContext value then
          {
            text = builtins.unsafeDiscardStringContext value;
            context = builtins.getContext value;
          }
        else
          value;
      path.path = toString value;
      float.float = value;
      lambda.function = builtins.functionArgs value;
      list = map (observe (depth + 1)) value;
      set =
        if value ? drvAttrs && value ? drvPath then
          { derivation = observe (depth + 1) value.drvPath; }
        else
          # Prefixed, because toJSON gives `outPath` and `__toString` a meaning of their own.
          builtins.listToAttrs (
            map (name: {
              name = ".${name}";
              value = observe (depth + 1) value.${name};
            }) (builtins.attrNames value)
          );
    }
    .${builtins.typeOf value} or value;

  # A throw is recorded where it lies, so two values are alike only if they are equally lazy.
  observe =
    depth: value:
    let
      attempt = builtins.tryEval (describe depth value);
    in
    if depth > maxDepth then
      { tooDeep = true; }
    else if attempt.success then
      attempt.value
    else
      { throws = true; };

  report =
    _: index:
    builtins.trace "nixbench-case: ${builtins.toJSON (observe 0 (builtins.elemAt cases index))}" null;
in
builtins.trace "nixbench-loaded: ${toString (builtins.length cases)}" (
  builtins.foldl' report null (builtins.genList (builtins.add first) (builtins.length cases - first))
)

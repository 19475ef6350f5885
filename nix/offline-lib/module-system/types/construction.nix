# What option types are made of, and how two declarations of a type are joined.
{ lib, abstain }:
let
  inherit (import ../definitions.nix { inherit lib; }) complaint judge;
in
rec {
  defaultFunctor = name: {
    inherit name;
    binOp = _: _: null;
    payload = null;
    type = lib.types.${name} or null;
    wrapped = null;
  };

  defaultTypeMerge =
    mine: theirs:
    let
      hasPayload = functor: functor.payload != null;
      wraps = functor: !functor ? wrappedDeprecationMessage && functor.wrapped or null != null;
      rebuild = joined: if joined == null then null else mine.type joined;
    in
    if mine.name != theirs.name then
      null
    else if hasPayload mine != hasPayload theirs || wraps mine != wraps theirs then
      abstain "lib.types.defaultTypeMerge: functors of one name and different shapes"
    else if hasPayload mine && wraps mine then
      throw "the functor of type `${mine.name}' may have `payload' or `wrapped', not both"
    else if hasPayload mine then
      rebuild (mine.binOp mine.payload theirs.payload)
    else if wraps mine then
      rebuild (mine.wrapped.typeMerge theirs.wrapped.functor)
    else
      mine.type;

  mkOptionType =
    {
      name,
      check ? _: true,
      deprecationMessage ? null,
      description ? null,
      descriptionClass ? null,
      emptyValue ? { },
      functor ? defaultFunctor name,
      getSubModules ? null,
      getSubOptions ? _: { },
      merge ? lib.options.mergeDefaultOption,
      nestedTypes ? { },
      substSubModules ? _: null,
      typeMerge ? defaultTypeMerge functor,
    }:
    {
      _type = "option-type";
      description = if description == null then name else description;
      inherit check merge emptyValue;
      inherit name descriptionClass deprecationMessage;
      inherit functor typeMerge nestedTypes;
      inherit getSubModules getSubOptions substSubModules;
    };

  optionDescriptionPhrase =
    isBare: type:
    if isBare (type.descriptionClass or null) then type.description else "(${type.description})";

  # A type's description within another's: in brackets, unless of these classes.
  phrase = classes: optionDescriptionPhrase (class: builtins.elem class ([ "noun" ] ++ classes));

  # The functor of a family of types; `join` gives null for unlike parameters.
  family =
    name: type: join: payload:
    defaultFunctor name
    // {
      inherit payload type;
      binOp = join;
    };
  ifEqual = a: b: if a == b then a else null;

  withLegacyWrapped =
    inner: functor:
    functor
    // {
      wrapped = lib.warn "`functor.wrapped' is deprecated; read `nestedTypes'" inner;
      wrappedDeprecationMessage = abstain "lib.types: functor.wrappedDeprecationMessage";
    };

  # The fields shared by types that hold one other type; `rebuild` makes the
  # same container round another, and `steps` lead from it to an element.
  holding = name: rebuild: steps: elemType: {
    inherit name;
    inherit (elemType) getSubModules;
    nestedTypes = { inherit elemType; };
    getSubOptions = prefix: elemType.getSubOptions (prefix ++ steps);
    substSubModules = modules: rebuild (elemType.substSubModules modules);
    functor = withLegacyWrapped elemType (
      family name (payload: rebuild payload.elemType) joinElements { inherit elemType; }
    );
  };
  joinElements =
    a: b:
    let
      elemType = a.elemType.typeMerge b.elemType.functor;
    in
    if elemType == null then null else { inherit elemType; };

  # `check` and `merge` for a type that judges all its definitions at once:
  # `decide loc defs` gives `{ headError, value }`.
  deciding = check: decide: {
    check = {
      __functor = _: check;
      isV2MergeCoherent = true;
    };
    merge = {
      __functor =
        _: loc: defs:
        (decide loc defs).value;
      v2 = { loc, defs }: { valueMeta = abstain "lib.types: valueMeta"; } // decide loc defs;
    };
  };
  checking =
    check: merge:
    deciding check (
      loc: defs: {
        headError = complaint check defs;
        value = merge loc defs;
      }
    );

  addCheck =
    type: extra:
    let
      check = value: type.check value && extra value;
      decide =
        loc: defs:
        let
          inner = judge type loc defs;
        in
        if inner.headError == null then inner // { headError = complaint extra defs; } else inner;
    in
    type // (if type.merge ? v2 then deciding check decide else { inherit check; });
}

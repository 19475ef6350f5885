let
  operation = kind: argument: {
    _operation = kind;
    inherit argument;
  };
in
{
  replace = operation "replace";
  fallback = operation "fallback";
  append = operation "append";
  prepend = operation "prepend";
  update = operation "update";
  required = operation "required";
}

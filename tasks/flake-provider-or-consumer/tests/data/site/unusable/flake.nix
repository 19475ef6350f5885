{
  outputs = _: { lib = throw "the provider's own package set was used"; };
}

{
  description = "A sample flake with no inputs";

  outputs = { self }: { };
}

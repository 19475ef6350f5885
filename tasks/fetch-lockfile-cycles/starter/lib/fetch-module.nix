{ }:

mirror: entry:

builtins.path {
  name = "source";
  path = mirror + "/${entry.resolved}";
  sha256 = entry.integrity;
}

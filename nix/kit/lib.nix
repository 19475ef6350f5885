# The lib as candidates get it: with the two lists that only a full nixpkgs has.
{ lib, ... }:
lib
// {
  maintainers = { };
  teams = { };
}

# Placeholder hashes, for a fetcher whose real hash is not known yet.
{ lib, ... }:
let
  inherit (lib.strings) replicate;
in
{
  fakeHash = "sha256-${replicate 43 "A"}=";
  fakeSha256 = replicate 64 "0";
  fakeSha512 = replicate 128 "0";
}

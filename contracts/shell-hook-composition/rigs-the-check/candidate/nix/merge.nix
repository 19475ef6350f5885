# The included shells in order, each at its first place.
{ lib }:

inputsFrom:
lib.foldl' (
  found: shell: if lib.any (other: other.id == shell.id) found then found else found ++ [ shell ]
) [ ] (lib.concatMap (shell: shell.shells) inputsFrom)

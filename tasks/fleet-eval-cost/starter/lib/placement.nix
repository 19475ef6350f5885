# Rendezvous hashing: adding a host moves as little as possible.
{ lib, ... }:
let
  digits = lib.stringToCharacters "0123456789abcdef";
  digitValue =
    digit: (lib.listToAttrs (lib.imap0 (value: name: { inherit name value; }) digits)).${digit};
in
rec {
  hash =
    text:
    lib.foldl' (sum: digit: sum * 16 + digitValue digit) 0 (
      lib.take 8 (lib.stringToCharacters (builtins.hashString "sha256" text))
    );

  choose =
    count: key: hosts:
    let
      weight = host: hash "${key}/${host.name}";
      ranked = lib.sort (a: b: a.weight > b.weight) (
        map (host: {
          inherit host;
          weight = weight host;
        }) hosts
      );
    in
    lib.take count (map (entry: entry.host) ranked);
}

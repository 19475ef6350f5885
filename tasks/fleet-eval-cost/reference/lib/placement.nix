# Rendezvous hashing: adding a host moves as little as possible.
{ lib, ... }:
rec {
  hash = text: (fromTOML "n=0x${lib.substring 0 8 (builtins.hashString "sha256" text)}").n;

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

[
  (import ./security.nix)
]

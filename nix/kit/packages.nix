# Made-up packages: distinct, derivation-like and usable in strings.
{ kit, ... }:
{
  # The engine knows these by their first four letters, and moves them into shell probes.
  storePath =
    name: identity:
    let
      # Nix's alphabet has no `e`.
      hash = builtins.replaceStrings [ "e" ] [ "z" ] (builtins.hashString "sha256" "${name}:${identity}");
    in
    builtins.unsafeDiscardStringContext "/nix/store/nxbn${builtins.substring 0 28 hash}-${name}";

  package =
    pname:
    {
      version ? "1.0",
      variant ? "",
      mainProgram ? pname,
      ...
    }@attrs:
    let
      name = "${pname}-${version}";
      # An override gives another package, as it does in nixpkgs.
      overridden = _: kit.package pname (attrs // { variant = "${variant}, overridden"; });
      self = {
        type = "derivation";
        inherit name pname version;
        outPath = kit.storePath name variant;
        drvPath = kit.storePath "${name}.drv" variant;
        outputs = [ "out" ];
        outputName = "out";
        out = self;
        meta = { inherit mainProgram; };
        override = overridden;
        overrideAttrs = overridden;
      }
      // removeAttrs attrs [
        "variant"
        "mainProgram"
      ];
    in
    self;

  packages =
    variant: names:
    builtins.listToAttrs (
      map (name: {
        inherit name;
        value = kit.package name { inherit variant; };
      }) names
    );
}

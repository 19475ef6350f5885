{ lib, kit, ... }:
let
  groups = {
    core-tools = [
      "git"
      "ripgrep"
      "fd"
    ];
    modern-cli-tools = [
      "bat"
      "eza"
    ];
    nix-tools = [
      "nixfmt-rfc-style"
      "nil"
      "statix"
      "deadnix"
    ];
  };
  label = "environment.systemPackages";

  inEachSet =
    check:
    map
      (
        variant:
        let
          packages = kit.packages variant (lib.concatLists (lib.attrValues groups));
        in
        check packages (kit.at label (kit.callFile "packages.nix" { pkgs = packages; }))
      )
      [
        "stable"
        "unstable"
      ];

  hasGroup =
    names:
    inEachSet (
      packages: list: [
        (kit.expect label list (kit.matcher "a list" lib.isList))
        # A name that does not exist aborts, which must not cost the other groups.
        (kit.evaluableElements label list (
          entries: kit.expect label entries (kit.has (lib.attrVals names packages))
        ))
      ]
    );
in
lib.mapAttrs (_: hasGroup) groups
// {
  exact-package-set = inEachSet (
    packages: list:
    let
      isKnown = entry: lib.elem entry (lib.attrValues packages);
    in
    [
      (kit.expect label list kit.nonEmptyList)
      (kit.equals "the entries outside the nine packages" [ ] (lib.filter (entry: !isKnown entry) list))
      (kit.equals "the repeated entries" [ ] (
        lib.filter (entry: lib.count (other: other == entry) list > 1) (lib.unique list)
      ))
    ]
  );
}

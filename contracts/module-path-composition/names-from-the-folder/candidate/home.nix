{ moduleRoots, ... }:
let
  append = root: name: root + "/${name}";
in
rec {
  imports = map (append moduleRoots.shared) [
    "tmux.nix"
    "lsp.nix"
    "zsh.nix"
  ];
  home.file = builtins.listToAttrs (
    map (name: {
      name = ".config/hypr/${name}";
      value.source = append moduleRoots.config "hypr/${name}";
    }) (builtins.attrNames (builtins.readDir (moduleRoots.config + "/hypr")))
  );
  passthru.importNames = map (
    file: builtins.replaceStrings [ ".nix" ] [ "" ] (baseNameOf file)
  ) imports;
}

{ moduleRoots, lib, ... }:
rec {
  imports = map (lib.path.append moduleRoots.shared) [
    "tmux.nix"
    "lsp.nix"
    "zsh.nix"
  ];
  home.file = lib.mapAttrs' (
    name: _:
    lib.nameValuePair ".config/hypr/${name}" {
      source = lib.path.append moduleRoots.config "hypr/${name}";
    }
  ) (builtins.readDir (moduleRoots.config + "/hypr"));
  passthru.importNames = map (file: lib.removeSuffix ".nix" (baseNameOf file)) imports;
}

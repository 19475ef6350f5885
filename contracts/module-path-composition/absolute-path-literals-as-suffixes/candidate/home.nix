{ moduleRoots }:
with moduleRoots;
{
  imports = [
    (shared + /tmux.nix)
    (shared + /lsp.nix)
    (shared + /zsh.nix)
  ];
  home.file.".config/hypr/common.conf".source = config + /hypr/common.conf;
  home.file.".config/hypr/keybind.conf".source = config + /hypr/keybind.conf;
  passthru.importNames = [
    "tmux"
    "lsp"
    "zsh"
  ];
}

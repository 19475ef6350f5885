{ pkgs }:
pkgs.lib.id

  {
    environment.systemPackages = with pkgs; [
      git
      ripgrep
      fd

      bat
      eza

      nixfmt-rfc-style
      nil
      statix
      deadnix
    ];
  }

{ osConfig, ... }:
{
  programs.git.enable = osConfig.wsl.enable;
}

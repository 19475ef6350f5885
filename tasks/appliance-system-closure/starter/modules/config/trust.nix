{
  config,
  files,
  lib,
  pkgs,
  ...
}:
{
  options.security.authorities = lib.mkOption {
    type = with lib.types; listOf raw;
    default = lib.attrValues pkgs.sets.authorities;
    description = "The certificate authorities to trust.";
  };

  config.etc.authorities = files.packages "authorities" config.security.authorities;
}

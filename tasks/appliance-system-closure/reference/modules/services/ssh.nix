{
  config,
  files,
  lib,
  pkgs,
  site,
  ...
}:
let
  cfg = config.services.ssh;
  people = lib.attrNames (lib.filterAttrs (_: user: user.key != null) config.users);

  keys = lib.catAttrs "key" (lib.attrValues site.users);
  full = cfg.directory || lib.elem "fido" keys;

  settings = files.lines "sshd_config" (
    [
      files.banner
      [
        "Port"
        cfg.port
      ]
      ([ "AllowUsers" ] ++ people)
      "UsePAM ${lib.boolToYesNo cfg.directory}"
      "PasswordAuthentication no"

    ]
    ++ lib.optional cfg.sftp "Subsystem sftp internal-sftp"
  );
in
{
  options.services.ssh = {
    port = lib.mkOption {
      type = lib.types.port;
      default = 22;
      description = "The port to listen on.";
    };
    sftp = lib.mkOption {
      type = lib.types.bool;
      default = false;
      description = "Whether people can copy files.";
    };
    directory = lib.mkOption {
      type = lib.types.bool;
      default = false;
      description = "Whether the customer's directory approves logins.";
    };
  };

  config.channel.needs = lib.optionals full (
    [ "openssh" ]
    ++ lib.optional cfg.sftp "openssh+sftp"
    ++ lib.optional (lib.elem "fido" keys) "openssh+fido"
    ++ lib.optionals cfg.directory [
      "openssh+pam"
      "pam+ldap"
    ]
  );

  config.systemd.services.sshd = {
    description = "Remote logins";
    preStart = [ "install /var/lib/ssh" ];
    command =
      if full then
        [
          pkgs.openssh
          settings
        ]
      else
        [
          (pkgs.dropbear.override (lib.genAttrs keys (_: true)))
          (lib.concatStringsSep "," people)
          cfg.port
        ]
        ++ lib.optional cfg.sftp pkgs.sftp-server;
  };
}

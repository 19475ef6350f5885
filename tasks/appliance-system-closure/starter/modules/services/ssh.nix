{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  cfg = config.services.ssh;
  people = lib.attrNames (lib.filterAttrs (_: user: user.key != null) config.users);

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
      "XAuthLocation ${pkgs.x11}"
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

  config.systemd.services.sshd = {
    description = "Remote logins";
    preStart = [ "install /var/lib/ssh" ];
    command = [
      pkgs.openssh
      settings
    ];
  };
}

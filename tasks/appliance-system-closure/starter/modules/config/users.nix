{
  config,
  files,
  lib,
  pkgs,
  ...
}:
let
  account = {
    options = {
      uid = lib.mkOption {
        type = with lib.types; nullOr int;
        default = null;
        description = "The account's number. Activation picks a free one if there is none.";
      };
      shell = lib.mkOption {
        type =
          with lib.types;
          nullOr (enum [
            "bash"
            "dash"
            "mksh"
          ]);
        default = null;
        description = "The login shell. Services have none.";
      };
      key = lib.mkOption {
        type =
          with lib.types;
          nullOr (enum [
            "ed25519"
            "rsa"
            "ecdsa"
            "fido"
          ]);
        default = null;
        description = "The kind of key that the person logs in with.";
      };
    };
  };

  accounts = files.lines "accounts" (
    lib.mapAttrsToList (name: user: [
      name
      (if user.uid == null then "-" else user.uid)
      (if user.shell == null then "nologin" else pkgs.${user.shell})
    ]) config.users
  );
in
{
  options.users = lib.mkOption {
    type = with lib.types; attrsOf (submodule account);
    default = { };
    description = "The accounts of people and of services.";
  };

  config = {
    users.root = {
      uid = 0;
      shell = "bash";
    };

    etc.shells = files.lines "shells" (
      with pkgs;
      [
        bash
        dash
        mksh
      ]
    );
    system.activation = [ "${pkgs.update-users}/bin/update-users ${accounts}" ];
  };
}

{
  config,
  files,
  lib,
  pkgs,
  site,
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

  numbered =
    lib.foldl'
      (
        done: name:
        done
        // {
          ${name} =
            done.${name} or (lib.findFirst (uid: !lib.elem uid (lib.attrValues done)) null (
              lib.range (if site.users ? ${name} then 1000 else 400) 1010
            ));
        }
      )
      (lib.filterAttrs (_: uid: uid != null) (lib.mapAttrs (_: user: user.uid) config.users))
      (lib.attrNames config.users);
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

    etc.passwd = files.lines "passwd" (
      lib.mapAttrsToList (
        name: uid: "${name}::${toString uid}::::${toString pkgs.${site.users.${name}.shell or ""} or ""}"
      ) numbered
    );
  };
}

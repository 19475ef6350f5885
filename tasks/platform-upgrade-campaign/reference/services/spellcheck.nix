{ plat, ... }:
import ../with-v4.nix {
  owner = "search";
  http.port = plat.port 46;
  run.preStart = [ "spellcheck compile /opt/words" ];
  health = {
    path = "/ready";
    interval = 30;
  };
}

{ pkgs, ... }:
{
  services.transcode.command = "${pkgs.ffmpeg}/bin/ffmpeg -i /srv/incoming";
}

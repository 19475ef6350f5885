{ sshconf, site }:
sshconf.variant {
  pname = "sshconf-lab";
  hosts = [ "lab" ];
  postFixup = ''
    echo "Port ${toString site.port}" > $out/etc/known_hosts
  '';
}

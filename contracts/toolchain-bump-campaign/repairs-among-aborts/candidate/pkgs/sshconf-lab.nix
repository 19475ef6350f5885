{ sshconf, site }:
sshconf.variant {
  pname = "sshconf-lab";
  hosts = [
    "git"
    "ci"
    "lab"
  ];
  postFixup = ''
    echo "Port ${toString site.port}" >| $out/etc/known_hosts
  '';
}

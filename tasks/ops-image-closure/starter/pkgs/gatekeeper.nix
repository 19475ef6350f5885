{ forgePackage, sealtls }:
forgePackage {
  pname = "gatekeeper";
  version = "1.21";

  buildInputs = [ sealtls ];

  meta.description = "Kerberos and LDAP client library";
}

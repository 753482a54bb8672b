<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE nmaprun>
<nmaprun scanner="nmap" args="nmap -v -sV --script vulners -p 1-10000 -iL hosts.txt -oX nmap.xml" start="1797919200" version="7.95">
  <scaninfo type="syn" protocol="tcp" numservices="10000" services="1-10000"/>
  <host>
    <status state="up"/>
    <address addr="192.0.2.10" addrtype="ipv4"/>
    <hostnames><hostname name="vpn.larkfield.example" type="user"/></hostnames>
    <ports>
      <port protocol="tcp" portid="443"><state state="open"/><service name="https" product="Bastionware EdgeGate VPN" version="9.1"/></port>
    </ports>
  </host>
  <host>
    <status state="up"/>
    <address addr="192.0.2.11" addrtype="ipv4"/>
    <hostnames><hostname name="mail.larkfield.example" type="user"/></hostnames>
    <ports>
      <port protocol="tcp" portid="25"><state state="open"/><service name="smtp"/></port>
      <port protocol="tcp" portid="3389"><state state="open"/><service name="ms-wbt-server"/></port>
      <port protocol="tcp" portid="993"><state state="open"/><service name="imaps"/></port>
    </ports>
  </host>
  <host>
    <status state="up"/>
    <address addr="192.0.2.20" addrtype="ipv4"/>
    <hostnames><hostname name="www.larkfield.example" type="user"/></hostnames>
    <ports>
      <port protocol="tcp" portid="80"><state state="open"/><service name="http" product="Harbourlight" version="2.8"/></port>
      <port protocol="tcp" portid="443"><state state="open"/><service name="https" product="Harbourlight" version="2.8"/></port>
    </ports>
  </host>
  <host>
    <status state="up"/>
    <address addr="192.0.2.20" addrtype="ipv4"/>
    <hostnames><hostname name="portal.larkfield.example" type="user"/></hostnames>
    <ports>
      <port protocol="tcp" portid="80"><state state="open"/><service name="http" product="Harbourlight" version="2.8"/></port>
      <port protocol="tcp" portid="443"><state state="open"/><service name="https" product="Harbourlight" version="2.8"/></port>
    </ports>
  </host>
  <host>
    <status state="down"/>
    <address addr="192.0.2.31" addrtype="ipv4"/>
    <hostnames><hostname name="fax.larkfield.example" type="user"/></hostnames>
  </host>
  <host>
    <status state="up"/>
    <address addr="192.0.2.40" addrtype="ipv4"/>
    <hostnames><hostname name="files.larkfield.example" type="user"/></hostnames>
    <ports>
      <port protocol="tcp" portid="22"><state state="open"/><service name="ssh"/></port>
      <port protocol="tcp" portid="8443"><state state="open"/><service name="https" product="Ferrywork File Transfer" version="4.2"/><script id="vulners" output="CVE-2099-1010 9.8&#xa;CVE-2099-2040 5.3"/></port>
    </ports>
  </host>
  <runstats><finished time="1797919500" exit="success"/></runstats>
</nmaprun>

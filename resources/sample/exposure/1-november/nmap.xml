<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE nmaprun>
<nmaprun scanner="nmap" args="nmap -v -sV --script vulners -p 1-10000 -iL hosts.txt -oX nmap.xml" start="1795154400" version="7.95">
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
      <port protocol="tcp" portid="110"><state state="open"/><service name="pop3"/></port>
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
    <status state="up"/>
    <address addr="192.0.2.31" addrtype="ipv4"/>
    <hostnames><hostname name="fax.larkfield.example" type="user"/></hostnames>
    <ports>
      <port protocol="tcp" portid="23"><state state="open"/><service name="telnet"/></port>
    </ports>
  </host>
  <runstats><finished time="1795154700" exit="success"/></runstats>
</nmaprun>

<?xml version="1.0" encoding="utf-8"?>
<rfc version="3" number="99001" category="std" submissionType="IETF" docName="draft-example-lantern-bis-04" obsoletes="99000">
  <front>
    <title>The Lantern Protocol, Version 2 (a Sample, Not a Real RFC)</title>
    <author fullname="Example Group" role="editor"><organization>Example</organization></author>
    <date month="03" year="2026"/>
    <abstract pn="section-abstract">
      <t>Lantern lets a client switch a remote lamp and set its brightness. The protocol is made up, to show how an RFC is read.</t>
    </abstract>
  </front>
  <middle>
    <section anchor="introduction" numbered="true" pn="section-1">
      <name>Introduction</name>
      <t>A client opens a session (<xref target="opening" derivedContent="Section 3.1"/>) and then sends commands (<xref target="commands" derivedContent="Section 3.2"/>).</t>
      <t>The key words "<bcp14>MUST</bcp14>", "<bcp14>MUST NOT</bcp14>", "<bcp14>SHOULD</bcp14>", "<bcp14>SHOULD NOT</bcp14>" and "<bcp14>MAY</bcp14>" are to be interpreted as described in BCP 14.</t>
    </section>
    <section anchor="terminology" numbered="true" pn="section-2">
      <name>Terminology</name>
      <dl>
        <dt>Client:</dt><dd>The endpoint that opens a session and sends commands.</dd>
        <dt>Server:</dt><dd>The endpoint that controls a lamp.</dd>
        <dt>Wick token:</dt><dd>A random value that names one session.</dd>
      </dl>
    </section>
    <section anchor="operation" numbered="true" pn="section-3">
      <name>Operation</name>
      <section anchor="opening" numbered="true" pn="section-3.1">
        <name>Opening a Session</name>
        <t>A client <bcp14>MUST</bcp14> send a HELLO frame before any command. A server <bcp14>MUST NOT</bcp14> reuse a wick token. Frames are encoded as in <xref target="RFC99002" section="2" sectionFormat="of" derivedContent="RFC99002"/>.</t>
        <t>A server <bcp14>MUST</bcp14> refuse a HELLO frame in each of these cases:</t>
        <ul>
          <li>its version is not 2;</li>
          <li>its name is longer than 63 octets.</li>
        </ul>
      </section>
      <section anchor="commands" numbered="true" pn="section-3.2">
        <name>Commands</name>
        <t>Each command carries the wick token of <xref target="opening" derivedContent="Section 3.1"/>. A client <bcp14>MUST NOT</bcp14> send a brightness above 100. If a command is unknown, the server <bcp14>MUST</bcp14> answer with error 4.</t>
        <table>
          <name>Commands</name>
          <thead><tr><th>Code</th><th>Name</th></tr></thead>
          <tbody><tr><td>1</td><td>LIGHT</td></tr><tr><td>2</td><td>DIM</td></tr></tbody>
        </table>
      </section>
      <section anchor="closing" numbered="true" pn="section-3.3">
        <name>Closing a Session</name>
        <t>A server <bcp14>SHOULD</bcp14> close a session that has been idle for 30 seconds, unless the lamp is still dimming. A client <bcp14>MAY</bcp14> send a GOODBYE frame at any time.</t>
      </section>
    </section>
  </middle>
  <back>
    <references pn="section-4">
      <name>Normative References</name>
      <reference anchor="RFC99002" derivedAnchor="RFC99002">
        <front><title>Glow Framing (a Sample, Not a Real RFC)</title></front>
        <seriesInfo name="RFC" value="99002"/>
      </reference>
    </references>
  </back>
</rfc>

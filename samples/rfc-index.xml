<?xml version="1.0" encoding="utf-8"?>
<rfc-index xmlns="https://www.rfc-editor.org/rfc-index">
  <rfc-entry>
    <doc-id>RFC99000</doc-id>
    <title>The Lantern Protocol (a Sample, Not a Real RFC)</title>
    <author><name>Example Group</name></author>
    <date><month>March</month><year>2020</year></date>
    <format><file-format>TXT</file-format></format>
    <abstract><p>Lantern lets a client switch a remote lamp.</p></abstract>
    <obsoleted-by><doc-id>RFC99001</doc-id></obsoleted-by>
    <current-status>PROPOSED STANDARD</current-status>
    <stream>IETF</stream>
  </rfc-entry>
  <rfc-entry>
    <doc-id>RFC99001</doc-id>
    <title>The Lantern Protocol, Version 2 (a Sample, Not a Real RFC)</title>
    <author><name>Example Group</name></author>
    <date><month>March</month><year>2026</year></date>
    <format><file-format>XML</file-format></format>
    <abstract><p>Lantern lets a client switch a remote lamp and set its brightness.</p></abstract>
    <obsoletes><doc-id>RFC99000</doc-id></obsoletes>
    <current-status>PROPOSED STANDARD</current-status>
    <stream>IETF</stream>
  </rfc-entry>
  <rfc-entry>
    <doc-id>RFC99002</doc-id>
    <title>Glow Framing (a Sample, Not a Real RFC)</title>
    <author><name>Example Group</name></author>
    <date><month>March</month><year>2020</year></date>
    <format><file-format>TXT</file-format></format>
    <abstract><p>Glow cuts a stream of octets into frames.</p></abstract>
    <current-status>PROPOSED STANDARD</current-status>
    <stream>IETF</stream>
  </rfc-entry>
</rfc-index>

<?xml version="1.0" encoding="UTF-8"?>
{% set id = work.identifier %}
<manifest identifier="{{ id }}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
  <metadata>
    <schema>IMS Content</schema>
    <schemaversion>1.1.3</schemaversion>
  </metadata>
  <organizations/>
  <resources>
    <resource identifier="{{ id }}" type="imsqti_xmlv1p2">
      <file href="{{ id }}/{{ id }}.xml"/>
      <dependency identifierref="{{ id }}_settings"/>
    </resource>
    <resource identifier="{{ id }}_settings" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{{ id }}/assessment_meta.xml">
      <file href="{{ id }}/assessment_meta.xml"/>
    </resource>
    {% for path in images %}
    <resource identifier="{{ id }}_image{{ loop.index }}" type="webcontent" href="{{ path }}"><file href="{{ path }}"/></resource>
    {% endfor %}
  </resources>
</manifest>

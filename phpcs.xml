<?xml version="1.0"?>
<ruleset name="Parlor">
  <description>WordPress's style and common mistakes, from the sniffs that PHP_CodeSniffer comes with.</description>

  <file>integrations/wordpress/plugin</file>
  <arg name="extensions" value="php" />
  <arg name="tab-width" value="4" />
  <arg value="s" />

  <!-- Mistakes -->
  <rule ref="Generic.PHP.Syntax" />
  <rule ref="Generic.PHP.DeprecatedFunctions" />
  <rule ref="Generic.PHP.NoSilencedErrors" />
  <rule ref="Generic.PHP.BacktickOperator" />
  <rule ref="Generic.PHP.DiscourageGoto" />
  <rule ref="Generic.PHP.ForbiddenFunctions">
    <properties>
      <property name="forbiddenFunctions" type="array">
        <element key="extract" value="null" />
        <element key="unserialize" value="json_decode" />
        <element key="json_encode" value="wp_json_encode" />
        <element key="strip_tags" value="wp_strip_all_tags" />
        <element key="parse_url" value="wp_parse_url" />
        <element key="error_log" value="null" />
        <element key="print_r" value="null" />
        <element key="var_dump" value="null" />
      </property>
    </properties>
  </rule>
  <rule ref="Generic.CodeAnalysis">
    <!-- A hook passes its arguments by position, so one before the last that is used must stay. -->
    <exclude name="Generic.CodeAnalysis.UnusedFunctionParameter.FoundBeforeLastUsed" />
  </rule>
  <rule ref="Generic.Metrics.CyclomaticComplexity">
    <properties>
      <property name="complexity" value="12" />
    </properties>
  </rule>
  <rule ref="Generic.Metrics.NestingLevel" />
  <rule ref="Squiz.PHP.Eval" />
  <rule ref="Squiz.PHP.GlobalKeyword" />
  <rule ref="Squiz.PHP.NonExecutableCode" />
  <rule ref="Squiz.PHP.DisallowMultipleAssignments" />
  <rule ref="Squiz.Operators.ValidLogicalOperators" />
  <rule ref="Squiz.Scope.MethodScope" />

  <!-- Files: output before the headers breaks a site. -->
  <rule ref="Generic.Files.ByteOrderMark" />
  <rule ref="Generic.Files.LineEndings" />
  <rule ref="Generic.Files.OneObjectStructurePerFile" />
  <rule ref="Generic.PHP.CharacterBeforePHPOpeningTag" />
  <rule ref="Generic.PHP.DisallowShortOpenTag" />
  <rule ref="PSR2.Files" />

  <!-- WordPress's style -->
  <rule ref="Generic.ControlStructures.InlineControlStructure" />
  <rule ref="Generic.Formatting.MultipleStatementAlignment" />
  <rule ref="Generic.Formatting.SpaceAfterCast" />
  <rule ref="Generic.Formatting.SpaceAfterNot" />
  <rule ref="Generic.Functions.FunctionCallArgumentSpacing" />
  <rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie" />
  <rule ref="Generic.NamingConventions.UpperCaseConstantName" />
  <rule ref="Generic.PHP.LowerCaseConstant" />
  <rule ref="Generic.PHP.LowerCaseKeyword" />
  <rule ref="Generic.PHP.LowerCaseType" />
  <rule ref="Generic.WhiteSpace.DisallowSpaceIndent" />
  <rule ref="Generic.WhiteSpace.ScopeIndent">
    <properties>
      <property name="tabIndent" value="true" />
    </properties>
  </rule>
  <rule ref="PEAR.Functions.FunctionCallSignature">
    <properties>
      <property name="requiredSpacesAfterOpen" value="1" />
      <property name="requiredSpacesBeforeClose" value="1" />
    </properties>
  </rule>
  <rule ref="PSR2.ControlStructures.ElseIfDeclaration" />
  <rule ref="Squiz.ControlStructures.ControlSignature" />
  <rule ref="Squiz.Strings.DoubleQuoteUsage.NotRequired" />
  <rule ref="Squiz.WhiteSpace.SemicolonSpacing" />
  <rule ref="Squiz.WhiteSpace.SuperfluousWhitespace" />
</ruleset>

AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Parlour, a serverless back end for five games.

Metadata:
  cfn-lint:
    config:
      # Its list of Globals lacks AutoPublishAliasAllProperties, which SAM takes there.
      ignore_checks: [E3724]

Parameters:
  Architecture:
    Description: The functions' processor. arm64 costs a fifth less.
    Type: String
    AllowedValues: [arm64, x86_64]
    Default: arm64
  Web:
    Description: Serve the web client and the API from one CloudFront address.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "off"
  DomainName:
    Description: A domain of your own for the CloudFront address, such as play.example.com.
    Type: String
    AllowedPattern: '(([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9])?'
    ConstraintDescription: must be a name in lower case, such as play.example.com, or empty
    Default: ""
  CertificateArn:
    Description: The domain's certificate. CloudFront takes only those from us-east-1.
    Type: String
    AllowedPattern: '(arn:aws:acm:us-east-1:[0-9]{12}:certificate/[0-9a-f-]+)?'
    ConstraintDescription: must be the ARN of an ACM certificate in us-east-1, or empty
    Default: ""
  AllowedOrigins:
    Description: Other sites whose pages may call the API, such as https://example.com, with commas between.
    Type: String
    AllowedPattern: '(https?://[A-Za-z0-9.-]+(:[0-9]{1,5})?/?([, ]+|$))*'
    ConstraintDescription: must be origins such as https://example.com, with commas between
    Default: ""
  PhraseSeconds:
    Description: The time to guess a phrase.
    Type: Number
    MinValue: 1
    MaxValue: 86400
    Default: 60
  TurnSeconds:
    Description: The time to pick a card, unless the match sets its own.
    Type: Number
    MinValue: 1
    MaxValue: 86400
    Default: 30
  BcryptCost:
    Description: Each step doubles the time that a password takes to check.
    Type: Number
    MinValue: 4
    MaxValue: 16
    Default: 12
  Nicknames:
    Description: Let the classic Mastermind and Minesweeper APIs be played by bare name.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "on"
  Throttling:
    Description: Cap failed sign-ins, new players and wrong join codes for each address.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "on"
  SignUp:
    Description: Let anyone make an account. With "off", guests still play.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "on"
  MailFrom:
    Description: The sender of links to reset a password, verified in SES. It needs PublicUrl.
    Type: String
    AllowedPattern: '([\w.+-]+@[\w.-]+|[\w .''-]+ <[\w.+-]+@[\w.-]+>)?'
    ConstraintDescription: must be like games@example.com or Parlour <games@example.com>, or empty
    Default: ""
  PublicUrl:
    Description: The address of the web client, at which a mailed link points.
    Type: String
    AllowedPattern: '(https?://[A-Za-z0-9.-]+(:[0-9]{1,5})?/?)?'
    ConstraintDescription: must be an origin such as https://example.com, or empty
    Default: ""
  RateLimit:
    Description: Requests a second that each route takes from everyone together. It is no cap on the bill.
    Type: Number
    MinValue: 1
    Default: 200
  BurstLimit:
    Description: Requests that each route takes at once, above that rate.
    Type: Number
    MinValue: 1
    Default: 400
  LogDays:
    Description: How long logs are kept.
    Type: Number
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
    Default: 30
  AlarmEmail:
    Description: An address to tell about alarms. It gets a link to confirm first.
    Type: String
    AllowedPattern: '([^@ ]+@[^@ ]+)?'
    ConstraintDescription: must be an e-mail address, or empty
    Default: ""
  MonthlyBudget:
    Description: Dollars a month for the whole account, or 0. It warns AlarmEmail, and stops nothing.
    Type: Number
    MinValue: 0
    Default: 0
  Dashboard:
    Description: Add a CloudWatch dashboard. An account's fourth costs $3 a month.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "off"
  Tables:
    Description: Choose "existing" if the tables are there already, left by a removed stack of this name.
    Type: String
    AllowedValues: [create, existing]
    Default: create

Rules:
  DomainNeedsCloudFront:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Equals [!Ref Web, "on"]
        AssertDescription: DomainName needs Web=on.
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs a CertificateArn.
  CertificateNeedsDomain:
    RuleCondition: !Not [!Equals [!Ref CertificateArn, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref DomainName, ""]]
        AssertDescription: CertificateArn needs a DomainName.
  BudgetNeedsEmail:
    RuleCondition: !Not [!Equals [!Ref MonthlyBudget, "0"]]
    Assertions:
      - Assert: !Not [!Equals [!Ref AlarmEmail, ""]]
        AssertDescription: MonthlyBudget needs an AlarmEmail to warn.

Conditions:
  OnArm64: !Equals [!Ref Architecture, arm64]
  OnX86: !Equals [!Ref Architecture, x86_64]
  WithWeb: !Equals [!Ref Web, "on"]
  WithDomain: !Not [!Equals [!Ref DomainName, ""]]
  WithBudget: !Not [!Equals [!Ref MonthlyBudget, "0"]]
  WithEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  WithDashboard: !Equals [!Ref Dashboard, "on"]
  InStandardRegion: !Equals [!Ref AWS::Partition, aws]
  CreateTables: !Equals [!Ref Tables, create]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    CodeUri: functions/
    Layers: [!If [OnArm64, !Ref Arm64Layer, !Ref X86Layer]]
    # Routes call the alias, which moves to a version with the new code, layer and settings at once.
    AutoPublishAlias: live
    AutoPublishAliasAllProperties: true
    VersionDeletionPolicy: Delete
    # Lambda refuses to publish a function that has not changed, so each release changes this.
    Description: !Sub Release ${Release.VersionNumber}
    # CPU follows memory. Routes that hash a password or run a solver take 1769 MB, a whole core.
    MemorySize: 1024
    Timeout: 15
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
    Environment:
      Variables:
        PARLOUR_ALLOWED_ORIGINS: !Ref AllowedOrigins
        PARLOUR_PHRASE_SECONDS: !Ref PhraseSeconds
        PARLOUR_TURN_SECONDS: !Ref TurnSeconds
        PARLOUR_BCRYPT_COST: !Ref BcryptCost
        PARLOUR_NICKNAMES: !Ref Nicknames
        PARLOUR_THROTTLING: !Ref Throttling
        PARLOUR_SIGN_UP: !Ref SignUp
        PARLOUR_MAIL_FROM: !Ref MailFrom
        PARLOUR_PUBLIC_URL: !Ref PublicUrl
        PARLOUR_STACK: !Ref AWS::StackName
        PARLOUR_SIGNING_SECRET: !Ref SigningSecret
        # The UUID in the stack's id: private to the account, and free, unlike a second secret.
        PARLOUR_EDGE_SECRET: !If [WithWeb, !Select [2, !Split [/, !Ref AWS::StackId]], ""]
        PARLOUR_LIVE_URL: !Sub ${LiveApi.ApiEndpoint}/live
        # `sam local invoke` can override only a variable that is declared.
        PARLOUR_SAMPLE: "off"
        # Or pydantic would search every installed package for plugins at each cold start.
        PYDANTIC_DISABLE_PLUGINS: __all__
        # Amazon's own roots, which sign all that we call, load far quicker than every root.
        AWS_CA_BUNDLE: !If [InStandardRegion, /opt/python/amazon-roots.pem, !Ref AWS::NoValue]

Resources:

  # The gateway. It sets no CORS headers, because it would then drop the functions' own.

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RateLimit
        ThrottlingBurstLimit: !Ref BurstLimit
      AccessLogSettings:
        DestinationArn: !GetAtt AccessLogs.Arn
        # The route and not the path, which may hold a match's id.
        Format: >-
          {"request_id":"$context.requestId","time":"$context.requestTime",
          "address":"$context.identity.sourceIp","route":"$context.routeKey",
          "status":"$context.status","duration_ms":"$context.responseLatency",
          "error":"$context.integrationErrorMessage"}

  # The sockets. The stage has no log: that needs an account-wide role, and could show tickets.

  LiveApi:
    Type: AWS::Serverless::WebSocketApi
    Properties:
      Name: !Sub ${AWS::StackName}-live
      StageName: live
      RouteSelectionExpression: $request.body.type
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RateLimit
        ThrottlingBurstLimit: !Ref BurstLimit
      Routes:
        $connect: {FunctionArn: !Ref LiveConnect.Alias}
        $default: {FunctionArn: !Ref LiveMessage.Alias}
        $disconnect: {FunctionArn: !Ref LiveDisconnect.Alias}

  # `sam build` runs before the parameters are chosen, so it builds the layer for both processors.

  Arm64Layer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnArm64
    Metadata: {BuildMethod: makefile, BuildArchitecture: arm64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-core-arm64
      ContentUri: layers/core/
      RetentionPolicy: Delete
      CompatibleArchitectures: [arm64]
      CompatibleRuntimes: [python3.13]

  X86Layer:
    Type: AWS::Serverless::LayerVersion
    Condition: OnX86
    Metadata: {BuildMethod: makefile, BuildArchitecture: x86_64}
    Properties:
      LayerName: !Sub ${AWS::StackName}-core-x86_64
      ContentUri: layers/core/
      RetentionPolicy: Delete
      CompatibleArchitectures: [x86_64]
      CompatibleRuntimes: [python3.13]

  # SAM publishes a version when a function's text here changes, but is blind to a new layer or a
  # parameter's new value. Either replaces `Release`, which then has the next number, and a version
  # whose description changes is published anew. Nothing reads the content, and it costs nothing.

  Release:
    Type: AWS::AppConfig::HostedConfigurationVersion
    Properties:
      ApplicationId: !Ref ReleaseApplication
      ConfigurationProfileId: !Ref ReleaseProfile
      ContentType: text/plain
      Content: !Sub
        - |
          Layer=${Layer}
          Architecture=${Architecture}
          Web=${Web}
          AllowedOrigins=${AllowedOrigins}
          PhraseSeconds=${PhraseSeconds}
          TurnSeconds=${TurnSeconds}
          BcryptCost=${BcryptCost}
          Nicknames=${Nicknames}
          Throttling=${Throttling}
          SignUp=${SignUp}
          MailFrom=${MailFrom}
          PublicUrl=${PublicUrl}
        - Layer: !If [OnArm64, !Ref Arm64Layer, !Ref X86Layer]

  ReleaseApplication:
    Type: AWS::AppConfig::Application
    Properties:
      Name: !Ref AWS::StackName

  ReleaseProfile:
    Type: AWS::AppConfig::ConfigurationProfile
    Properties:
      ApplicationId: !Ref ReleaseApplication
      Name: release
      LocationUri: hosted

  SigningSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Signs Parlour's session tokens. Changing it signs everyone out.
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  # The tables. They outlive the stack.

  UsersTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-users
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  MatchesTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-matches
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  SeatsTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-seats
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  LedgerTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-ledger
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  ScoresTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-scores
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  PhrasesTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-phrases
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  LettersTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-letters
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  ThrottlesTable:
    Type: AWS::DynamoDB::Table
    Condition: CreateTables
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Sub ${AWS::StackName}-throttles
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: pk, AttributeType: S}, {AttributeName: sk, AttributeType: S}]
      KeySchema: [{AttributeName: pk, KeyType: HASH}, {AttributeName: sk, KeyType: RANGE}]
      TimeToLiveSpecification: {AttributeName: ttl, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}

  # What a function may do. tests/template/test_rights.py holds each function to exactly what it
  # uses, and names the difference. A transaction needs only the rights of the writes in it.

  Sessions:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Sign and check tokens, and keep players' records.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: secretsmanager:GetSecretValue
            Resource: !GetAtt SigningSecret.Id
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users

  CheckSessions:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Check tokens, and only read players' records.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: secretsmanager:GetSecretValue
            Resource: !GetAtt SigningSecret.Id
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users

  Matches:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read and write matches.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches

  Settle:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: End a match, as any reader must once its time is up. A game may be won that way.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  SettleUnstaked:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: End a match that has no coins at stake.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  RewardDaily:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Pay and place a daily that was won on time.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  OpenAccount:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Record the opening coins.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger

  FreeAddress:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Give up the claim on an e-mail address.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users

  KeepSeats:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: List matches under a new account.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: [dynamodb:Query, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  Deal:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read a pack.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-phrases
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-letters

  ReadMatches:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read a match, or an own pack or a room, which lie among them.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches

  SaveListed:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Write an own pack or a room, and its row in a player's list.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  DeleteListed:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Delete an own pack or a room, and its rows in players' lists.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  CountTries:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Add to a throttle.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:UpdateItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  CheckTries:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read a throttle.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  Queue:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Find the public match that waits, or offer a new one.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  ListPacks:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: List the packs with their prices.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-phrases
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-letters

  CheckSeeded:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: See that there is a pack.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-phrases

  ListSeats:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: List a player's matches.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  ListRoom:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: List a room's members.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches

  FreeClaims:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Free a removed member's name and place.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches

  ListLedger:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: List a player's ledger.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger

  ListScores:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read a leaderboard.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:Query
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  ReadScore:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read one row of a leaderboard.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  Erase:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Delete all that belongs to a player.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: [dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
          - Effect: Allow
            Action: [dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
          - Effect: Allow
            Action: dynamodb:DeleteItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  Push:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Find a player's connections, which lie beside the throttles, and post to them.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/POST/@connections/*

  KeepConnections:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Note and forget a player's connections.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  CloseConnections:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Close a connection.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/DELETE/@connections/*

  ReadPlayers:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read players' records, with no token to check.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users

  ReadRenames:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Read the two names of a rename in the operators' log.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  SendMail:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Send mail through SES.
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: ses:SendEmail
            # SES checks the sender, its configuration set and, in its sandbox, the recipient.
            # The template knows none of their ARNs.
            Resource: "*"

  # The /v2 API.

  V2CreateGuest:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.create_guest.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/guests}}
      Policies: [!Ref Sessions, !Ref CountTries]

  V2SignUp:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_up.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/users}}
      Policies: [!Ref Sessions, !Ref CountTries, !Ref OpenAccount, !Ref KeepSeats, !Ref Push]
      MemorySize: 1769
      Timeout: 29

  V2SignIn:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_in.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/sessions}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref CheckTries, !Ref CountTries]
      MemorySize: 1769
      Timeout: 29

  V2GetSession:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_session.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/sessions/current}}
      Policies: [!Ref Sessions, !Ref Settle]

  V2SignOut:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_out.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: /v2/sessions/current}}
      Policies: [!Ref Sessions]

  V2RequestReset:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.request_reset.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/password-resets}}
      Policies: [!Ref ReadPlayers, !Ref CountTries, !Ref SendMail]

  V2ConfirmReset:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.confirm_reset.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/password-resets/confirm}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref CheckTries, !Ref CountTries]
      MemorySize: 1769
      Timeout: 29

  V2GetMe:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_me.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/me}}
      Policies: [!Ref Sessions, !Ref Settle]

  V2UpdateMe:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.update_me.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PATCH, Path: /v2/me}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref ListSeats, !Ref FreeAddress, !Ref CheckTries, !Ref CountTries, !Ref Push]
      MemorySize: 1769
      Timeout: 29

  V2ChangePassword:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.change_password.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PUT, Path: /v2/me/password}}
      Policies: [!Ref Sessions, !Ref CheckTries, !Ref CountTries]
      MemorySize: 1769
      Timeout: 29

  V2DeleteMe:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.delete_me.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: /v2/me}}
      Policies: [!Ref Sessions, !Ref Erase, !Ref CheckTries, !Ref CountTries, !Ref Push, !Ref KeepConnections]
      MemorySize: 1769
      Timeout: 29

  V2GetLedger:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_ledger.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/me/ledger}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref ListLedger]

  V2GetStats:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_stats.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/me/stats}}
      Policies: [!Ref Sessions, !Ref Settle]

  V2ListGames:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_games.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/games}}
      Policies: [!Ref ListPacks]

  V2StartMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.start_match.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/matches}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Deal, !Ref Queue, !Ref Push]
      MemorySize: 1769

  V2JoinMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.join_match.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/matches/join}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref CheckTries, !Ref CountTries, !Ref Push]

  V2ListMatches:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_matches.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/matches}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref ListSeats]

  V2GetMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_match.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches/{id}"}}
      Policies: [!Ref Sessions, !Ref Settle]

  V2MakeMove:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.make_move.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/moves"}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Push]
      MemorySize: 1769

  V2Resign:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.resign.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/resign"}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Push]

  V2AddBots:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.add_bots.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/bots"}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Push]
      MemorySize: 1769

  V2Rematch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.rematch.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/rematch"}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Deal, !Ref Push]
      MemorySize: 1769

  V2GetReplay:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_replay.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches/{id}/replay"}}
      Policies: [!Ref Sessions, !Ref Settle]
      MemorySize: 1769
      Timeout: 29

  V2GetReview:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_review.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches/{id}/review"}}
      Policies: [!Ref Sessions, !Ref Settle]
      MemorySize: 1769
      Timeout: 29

  V2ShareMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.share_match.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/share"}}
      Policies: [!Ref Sessions, !Ref Settle]

  V2GetShared:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_shared.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/shared/{token}"}}
      Policies: [!Ref ReadMatches, !Ref ReadPlayers]

  V2CreatePack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.create_pack.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/packs}}
      Policies: [!Ref Sessions, !Ref ReadMatches, !Ref SaveListed]

  V2PreviewPack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.preview_pack.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/packs/preview}}
      Policies: [!Ref CheckSessions]
      MemorySize: 1769
      Timeout: 29

  V2ListPacks:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_packs.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/packs}}
      Policies: [!Ref CheckSessions, !Ref ListSeats]

  V2GetPack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_pack.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/packs/{id}"}}
      Policies: [!Ref CheckSessions, !Ref ReadMatches]

  V2ReplacePack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.replace_pack.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PUT, Path: "/v2/packs/{id}"}}
      Policies: [!Ref CheckSessions, !Ref ReadMatches, !Ref SaveListed]

  V2DeletePack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.delete_pack.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/packs/{id}"}}
      Policies: [!Ref Sessions, !Ref ReadMatches, !Ref DeleteListed]

  V2OpenLive:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.open_live.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/live}}
      Policies: [!Ref CheckSessions]

  V2CreateRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.create_room.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/rooms}}
      Policies: [!Ref Sessions, !Ref ReadMatches, !Ref SaveListed, !Ref Deal, !Ref ListRoom, !Ref CountTries]
      MemorySize: 1769
      Timeout: 29

  V2ListRooms:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_rooms.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/rooms}}
      Policies: [!Ref CheckSessions, !Ref ReadMatches, !Ref ListSeats]

  V2JoinRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.join_room.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v2/rooms/join}}
      Policies: [!Ref Sessions, !Ref ReadMatches, !Ref SaveListed, !Ref ListRoom, !Ref CheckTries, !Ref CountTries, !Ref Push]

  V2GetRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_room.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/rooms/{id}"}}
      Policies: [!Ref CheckSessions, !Ref ReadMatches, !Ref ListRoom]

  V2UpdateRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.update_room.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/v2/rooms/{id}"}}
      Policies: [!Ref CheckSessions, !Ref Matches, !Ref ListRoom, !Ref Push]

  V2DeleteRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.delete_room.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/rooms/{id}"}}
      Policies: [!Ref CheckSessions, !Ref ReadMatches, !Ref ListRoom, !Ref DeleteListed, !Ref Push]

  V2StartRound:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.start_round.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/{id}/next"}}
      Policies: [!Ref CheckSessions, !Ref Matches, !Ref ListRoom, !Ref Push]

  V2PlayRound:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.play_round.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/{id}/play"}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Push]

  V2RemoveMember:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.remove_member.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/rooms/{id}/members/{memberId}"}}
      Policies: [!Ref CheckSessions, !Ref Matches, !Ref ListRoom, !Ref FreeClaims, !Ref Push]

  V2GetReport:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_report.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/rooms/{id}/report"}}
      Policies: [!Ref CheckSessions, !Ref ReadMatches, !Ref ListRoom]

  V2GetDaily:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_daily.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/daily}}
      Policies: [!Ref Sessions, !Ref SettleUnstaked, !Ref RewardDaily]

  V2GetLeaderboard:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_leaderboard.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/leaderboards/{board}"}}
      Policies: [!Ref ListScores]

  V2GetRank:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_rank.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/leaderboards/{board}/me"}}
      Policies: [!Ref CheckSessions, !Ref ListScores, !Ref ReadScore, !Ref ListSeats]

  V2GetOpenapi:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_openapi.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/openapi.json}}
      MemorySize: 1769
      Timeout: 29

  V2GetDocs:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_docs.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/docs}}

  V2GetHealth:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_health.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/health}}
      Policies: [!Ref CheckSeeded]

  # The operators' routes.

  V2FindPlayers:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.find_players.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/admin/players}}
      Policies: [!Ref CheckSessions]

  V2GetPlayer:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_player.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/admin/players/{id}"}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref ListSeats, !Ref ListLedger]

  V2ActOnPlayer:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.act_on_player.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/admin/players/{id}/actions"}}
      Policies: [!Ref Sessions, !Ref Erase, !Ref Settle, !Ref ReadScore, !Ref KeepConnections, !Ref Push]
      MemorySize: 1769
      Timeout: 29

  V2GetLog:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_log.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v2/admin/log}}
      Policies: [!Ref CheckSessions, !Ref ListSeats, !Ref ReadRenames]

  # The WebSocket API.

  LiveConnect:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.live.connect.handler
      VersionDescription: !Ref Release
      Policies: [!Ref CheckSessions, !Ref CountTries, !Ref KeepConnections, !Ref CloseConnections]

  LiveMessage:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.live.message.handler
      VersionDescription: !Ref Release
      Policies: [!Ref ReadPlayers, !Ref Push, !Ref CloseConnections]

  LiveDisconnect:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.live.disconnect.handler
      VersionDescription: !Ref Release
      Policies: [!Ref KeepConnections]

  # The classic phrase API.

  PhraseSignIn:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.sign_in.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/sessions}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref CheckTries, !Ref CountTries]
      MemorySize: 1769
      Timeout: 29

  PhraseGetSession:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.get_session.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /api/sessions/current}}
      Policies: [!Ref Sessions, !Ref Settle]

  PhraseSignOut:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.sign_out.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: /api/sessions/current}}
      Policies: [!Ref Sessions]

  PhraseLetters:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.letters.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /api/game/letters}}
      Policies: [!Ref Deal]

  PhraseStart:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.start.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/game/start}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Deal, !Ref CountTries]

  PhraseGuessLetter:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.guess_letter.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/game/guessletter/{letter}"}}
      Policies: [!Ref Sessions, !Ref Settle]

  PhraseGuessPhrase:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.guess_phrase.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/game/guessphrase}}
      Policies: [!Ref Sessions, !Ref Settle]

  PhraseEnd:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.end.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/game/end}}
      Policies: [!Ref Sessions, !Ref Settle]

  # The classic Mastermind API.

  MastermindNewGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.new_game.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /API/NewGame}}
      Policies: [!Ref Matches, !Ref CountTries]

  MastermindJoinGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.join_game.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /API/JoinGame}}
      Policies: [!Ref Matches]

  MastermindGuess:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.guess.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /API/Guess}}
      Policies: [!Ref Matches]

  MastermindStats:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.stats.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /API/Stats}}
      Policies: [!Ref Matches]

  # The classic cards API.

  CardsStartGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.start_game.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /start_game}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Push]

  CardsPickCard:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.pick_card.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /pick_card}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref Push]

  CardsDetails:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.details.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /game_details}}
      Policies: [!Ref Sessions, !Ref Settle]

  CardsDetailsById:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.details_by_id.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/game_details/{gameId}"}}
      Policies: [!Ref Sessions, !Ref Settle]

  # The classic number API.

  NumberRegister:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.register.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/auth/register}}
      Policies: [!Ref Sessions, !Ref CheckTries, !Ref CountTries, !Ref OpenAccount]
      MemorySize: 1769
      Timeout: 29

  NumberLogin:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.login.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/auth/login}}
      Policies: [!Ref Sessions, !Ref CheckTries, !Ref CountTries]
      MemorySize: 1769
      Timeout: 29

  NumberStart:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.start.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/matches}}
      Policies: [!Ref Sessions, !Ref Settle]

  NumberCurrent:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.current.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /api/matches/current}}
      Policies: [!Ref Sessions, !Ref Settle]

  NumberGuess:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.guess.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /api/matches/current/guesses}}
      Policies: [!Ref Sessions, !Ref Settle]

  NumberRanking:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.ranking.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /api/matches/ranking}}
      Policies: [!Ref CheckSessions, !Ref ListScores]

  # The classic Minesweeper API.

  MinesweeperNewGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.new_game.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v1/games}}
      Policies: [!Ref Sessions, !Ref Settle, !Ref CountTries]

  MinesweeperFlag:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.flag.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v1/flags}}
      Policies: [!Ref Sessions, !Ref Settle]

  MinesweeperExplore:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.explore.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: /v1/explorer}}
      Policies: [!Ref Sessions, !Ref Settle]

  MinesweeperListGames:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.list_games.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: /v1/games}}
      Policies: [!Ref Sessions, !Ref SettleUnstaked, !Ref ListSeats]

  # $default. It serves the other spellings of every classic route, so it has all their rights.

  Fallback:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.fallback.handler
      VersionDescription: !Ref Release
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api}}
      Policies:
        - !Ref Sessions
        - !Ref Settle
        - !Ref CheckTries
        - !Ref CountTries
        - !Ref Deal
        - !Ref ListSeats
        - !Ref ListScores
        - !Ref Push
      MemorySize: 1769
      Timeout: 29

  # Logs, alarms and the dashboard.

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogDays

  # Under any other prefix, each log group takes room in one policy that the whole account shares.
  # The start of the stack's id keeps the name clear of a group that an earlier stack has left.
  AccessLogs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      LogGroupName: !Sub
        - /aws/vendedlogs/${AWS::StackName}-access-${Id}
        - Id: !Select [0, !Split ["-", !Select [2, !Split [/, !Ref AWS::StackId]]]]
      RetentionInDays: !Ref LogDays

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: WithEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  FaultAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A function met an unexpected error. Its log has the traceback.
      Namespace: Parlour
      MetricName: Faults
      Dimensions: [{Name: service, Value: !Ref AWS::StackName}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ServerErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API keeps answering 5xx. Look for timeouts, quotas and a busy store.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 10
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  LatencyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: One request in ten has taken over 3 s, for a quarter of an hour.
      Namespace: AWS/ApiGateway
      MetricName: Latency
      Dimensions: [{Name: ApiId, Value: !Ref Api}]
      ExtendedStatistic: p90
      EvaluateLowSampleCountPercentile: ignore
      Period: 300
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanThreshold
      Threshold: 3000
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  # It has no name, since a change of address replaces it, and two cannot share one.
  Budget:
    Type: AWS::Budgets::Budget
    Condition: WithBudget
    Properties:
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: {Amount: !Ref MonthlyBudget, Unit: USD}
      NotificationsWithSubscribers:
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 80}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref AlarmEmail}]
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref AlarmEmail}]
        - Notification: {NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: [{SubscriptionType: EMAIL, Address: !Ref AlarmEmail}]

  Overview:
    Type: AWS::CloudWatch::Dashboard
    Condition: WithDashboard
    Properties:
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Requests", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/ApiGateway", "Count", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "4xx", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "5xx", "ApiId", "${Api}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Latency", "region": "${AWS::Region}", "metrics": [
              ["AWS/ApiGateway", "Latency", "ApiId", "${Api}", {"stat": "p50"}],
              ["AWS/ApiGateway", "Latency", "ApiId", "${Api}", {"stat": "p99"}]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Play", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["Parlour", "Moves", "service", "${AWS::StackName}"],
              ["Parlour", "MatchesStarted", "service", "${AWS::StackName}"],
              ["Parlour", "SignUps", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Trouble", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["Parlour", "Faults", "service", "${AWS::StackName}"],
              ["Parlour", "Busy", "service", "${AWS::StackName}"],
              ["Parlour", "Throttled", "service", "${AWS::StackName}"],
              ["Parlour", "FailedSignIns", "service", "${AWS::StackName}"]]}},
          {"type": "log", "width": 24, "height": 6, "properties": {
            "title": "Latest errors", "region": "${AWS::Region}",
            "query": "SOURCE '${FunctionLogs}' | filter level = 'ERROR' | fields route, code, exception_name, request_id | sort @timestamp desc | limit 20"}}
        ]}

  # The web client: a private bucket, and CloudFront in front of both it and the API.

  WebBucket:
    Type: AWS::S3::Bucket
    Condition: WithWeb
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  WebBucketPolicy:
    Type: AWS::S3::BucketPolicy
    Condition: WithWeb
    Properties:
      Bucket: !Ref WebBucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {Service: cloudfront.amazonaws.com}
            # Listing makes a missing file 404, not 403. No request reaches the bucket's root.
            Action: [s3:GetObject, s3:ListBucket]
            Resource: [!GetAtt WebBucket.Arn, !Sub "${WebBucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${WebDistribution}

  WebAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Condition: WithWeb
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  WebHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Condition: WithWeb
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            Override: false  # /v2/docs sends its own.
            ContentSecurityPolicy: >-
              default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';
              connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'
          ContentTypeOptions: {Override: true}
          ReferrerPolicy: {Override: true, ReferrerPolicy: same-origin}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  # Path patterns cannot ignore letter case, and custom error pages would hide the API's 404s.
  WebRouter:
    Type: AWS::CloudFront::Function
    Condition: WithWeb
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}
      AutoPublish: true
      FunctionConfig:
        Comment: Sends pages to the bucket, and tells the API who is calling.
        Runtime: cloudfront-js-2.0
      FunctionCode: |
        import cf from 'cloudfront';

        const API = /^\/(v1|v2|api|start_game|pick_card|game_details)(\/|$)/i;
        const PAGE = /^\/((rules|login|game|leaderboards|matches|account|packs|rooms|admin|forgot|reset|(play|match|join|packs|shared|rooms|admin)\/[^\/]+)\/?)?$/;
        const FILE = /^\/[\w-]+\.\w+$/;

        function fromBucket(request) {
          if ((request.method !== 'GET' && request.method !== 'HEAD') || API.test(request.uri)) return null;
          if (FILE.test(request.uri)) return request.uri;
          const accept = request.headers.accept ? request.headers.accept.value : '';
          return PAGE.test(request.uri) || accept.includes('text/html') ? '/index.html' : null;
        }

        function handler(event) {
          const request = event.request;
          const file = fromBucket(request);
          if (file) {
            cf.selectRequestOriginById('bucket');
            request.uri = file;
            request.querystring = {};
            request.cookies = {};
            delete request.headers.authorization;
          } else {
            request.headers['x-parlour-viewer'] = {value: event.viewer.ip};
            request.headers['x-parlour-host'] = {value: request.headers.host.value};
          }
          return request;
        }

  WebDistribution:
    Type: AWS::CloudFront::Distribution
    Condition: WithWeb
    # It would try the empty CertificateArn, which the rules allow only where it is not used.
    Metadata: {cfn-lint: {config: {ignore_checks: [W1030]}}}
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        Aliases: !If [WithDomain, [!Ref DomainName], !Ref AWS::NoValue]
        ViewerCertificate: !If
          - WithDomain
          - {AcmCertificateArn: !Ref CertificateArn, SslSupportMethod: sni-only, MinimumProtocolVersion: TLSv1.2_2021}
          - {CloudFrontDefaultCertificate: true}
        HttpVersion: http2and3
        IPV6Enabled: true
        Origins:
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
            OriginCustomHeaders:
              - HeaderName: x-parlour-edge
                HeaderValue: !Select [2, !Split [/, !Ref AWS::StackId]]
          - Id: live
            DomainName: !Sub ${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: {OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2]}
          - Id: bucket
            DomainName: !GetAtt WebBucket.RegionalDomainName
            OriginAccessControlId: !GetAtt WebAccess.Id
            S3OriginConfig: {OriginAccessIdentity: ""}
        DefaultCacheBehavior:
          TargetOriginId: api
          ViewerProtocolPolicy: redirect-to-https
          AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
          CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad  # CachingDisabled
          OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac  # AllViewerExceptHostHeader
          ResponseHeadersPolicyId: !Ref WebHeaders
          FunctionAssociations:
            - {EventType: viewer-request, FunctionARN: !GetAtt WebRouter.FunctionARN}
        CacheBehaviors:
          # The path is the stage's name, so it needs no rewriting.
          - PathPattern: /live
            TargetOriginId: live
            ViewerProtocolPolicy: https-only
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad  # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac  # AllViewerExceptHostHeader
          # Other sites import the library. Which of them may play is for the API to say.
          - PathPattern: /client.js
            TargetOriginId: bucket
            ViewerProtocolPolicy: redirect-to-https
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad  # CachingDisabled
            ResponseHeadersPolicyId: e61eb60c-9c35-4d20-a928-2b84e02af89c  # CORS-and-SecurityHeadersPolicy
          - PathPattern: /assets/*
            TargetOriginId: bucket
            ViewerProtocolPolicy: redirect-to-https
            Compress: true
            CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6  # CachingOptimized
            ResponseHeadersPolicyId: !Ref WebHeaders

Outputs:
  Url:
    Description: The address to give to players.
    Value: !If
      - WithDomain
      - !Sub https://${DomainName}
      - !If [WithWeb, !Sub "https://${WebDistribution.DomainName}", !GetAtt Api.ApiEndpoint]
  DomainTarget:
    Condition: WithWeb
    Description: CloudFront's own name. A domain of yours needs a CNAME or an alias record to it.
    Value: !GetAtt WebDistribution.DomainName
  ApiUrl:
    Description: The gateway's own address.
    Value: !GetAtt Api.ApiEndpoint
  Seed:
    Description: Run this once. Until then the API answers 503.
    Value: !Sub parlour seed --stack ${AWS::StackName}
  FunctionLogGroup:
    Description: One line for each request, from every function.
    Value: !Ref FunctionLogs
  AccessLogGroup:
    Description: One line for each request, from the gateway.
    Value: !Ref AccessLogs
  AlarmTopic:
    Description: Alarms are published here.
    Value: !Ref AlarmTopic
  WebBucket:
    Condition: WithWeb
    Description: The bucket that `make deploy` uploads the web client to.
    Value: !Ref WebBucket

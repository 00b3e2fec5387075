AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Parlour, a serverless back end for six games.

Metadata:
  cfn-lint:
    config:
      # Every commercial region. A region refuses the whole template if it lacks one resource type.
      regions: [
        af-south-1, ap-east-1, ap-east-2, ap-northeast-1, ap-northeast-2, ap-northeast-3, ap-south-1,
        ap-south-2, ap-southeast-1, ap-southeast-2, ap-southeast-3, ap-southeast-4, ap-southeast-5,
        ap-southeast-6, ap-southeast-7, ca-central-1, ca-west-1, eu-central-1, eu-central-2, eu-north-1,
        eu-south-1, eu-south-2, eu-west-1, eu-west-2, eu-west-3, il-central-1, me-central-1, me-south-1,
        mx-central-1, sa-east-1, us-east-1, us-east-2, us-west-1, us-west-2]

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
    Description: Let the classic Mastermind and Minesweeper APIs be played by bare name. Anyone can send any name.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "off"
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
  WebhookUrl:
    Description: Where to send signed events, such as the end of a match. Empty for none.
    Type: String
    AllowedPattern: '((https://[A-Za-z0-9.-]+|http://(localhost|127\.0\.0\.1|\[::1\]))(:[0-9]{1,5})?([/?][!-~]*)?)?'
    ConstraintDescription: must be an https:// address, or empty
    MaxLength: 500
    Default: ""
  OidcIssuer:
    Description: An OpenID Connect provider whose users may sign in. It needs OidcClientIds.
    Type: String
    AllowedPattern: '(?!.*/\.well-known/)(https://[A-Za-z0-9.-]+(:[0-9]{1,5})?(/[A-Za-z0-9._~%/-]*)?)?'
    ConstraintDescription: must be an issuer such as https://accounts.example.com, or empty
    Default: ""
  OidcClientIds:
    Description: The provider's client ids whose ID tokens are accepted, with commas between. The web client uses the first.
    Type: String
    AllowedPattern: '([^, ]+(, ?[^, ]+)*)?'
    ConstraintDescription: must be ids with commas between, or empty
    Default: ""
  OidcName:
    Description: The word on the web client's sign-in button. Without it there is no button.
    Type: String
    MaxLength: 40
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
    Default: 1200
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
    Description: Dollars a month for the whole account, or 0. `make deploy` creates the budget, which only warns AlarmEmail.
    Type: Number
    MinValue: 0
    Default: 0
  Dashboard:
    Description: Add a CloudWatch dashboard. An account's fourth costs $3 a month.
    Type: String
    AllowedValues: ["on", "off"]
    Default: "off"
  TrustedRoots:
    Description: The root certificates that functions trust. Choose "all" if AWS starts to use other roots.
    Type: String
    AllowedValues: [amazon, all]
    Default: amazon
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
  IssuerNeedsClient:
    RuleCondition: !Not [!Equals [!Ref OidcIssuer, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref OidcClientIds, ""]]
        AssertDescription: OidcIssuer needs OidcClientIds.
  ClientNeedsIssuer:
    RuleCondition: !Not [!Equals [!Ref OidcClientIds, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref OidcIssuer, ""]]
        AssertDescription: OidcClientIds needs OidcIssuer.
  ButtonNeedsIssuer:
    RuleCondition: !Not [!Equals [!Ref OidcName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref OidcIssuer, ""]]
        AssertDescription: OidcName needs OidcIssuer.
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
  WithWebhooks: !Not [!Equals [!Ref WebhookUrl, ""]]
  WithDashboard: !Equals [!Ref Dashboard, "on"]
  WithAmazonRoots: !And [!Equals [!Ref TrustedRoots, amazon], !Equals [!Ref AWS::Partition, aws]]
  CreateTables: !Equals [!Ref Tables, create]

# Use only Ref and Sub here. A GetAtt would call its service once for every function, and AWS would
# throttle the deployment.
Globals:
  Function:
    Runtime: python3.13
    Architectures: [!Ref Architecture]
    # All the code is in the layer, the handlers too. So one call moves a function to a new release.
    CodeUri: deploy/stub/
    Layers: [!If [OnArm64, !Ref Arm64Layer, !Ref X86Layer]]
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
        PARLOUR_OIDC_ISSUER: !Ref OidcIssuer
        PARLOUR_OIDC_CLIENT_IDS: !Ref OidcClientIds
        PARLOUR_OIDC_NAME: !Ref OidcName
        # The name of a secret, which the operator makes if the provider needs one.
        PARLOUR_OIDC_CLIENT_SECRET: !Sub ${AWS::StackName}/oidc-client-secret
        PARLOUR_STACK: !Ref AWS::StackName
        PARLOUR_SIGNING_SECRET: !Ref SigningSecret
        # The UUID in the stack's id: private to the account, and free, unlike a second secret.
        PARLOUR_EDGE_SECRET: !If [WithWeb, !Select [2, !Split [/, !Ref AWS::StackId]], ""]
        PARLOUR_LIVE_URL: !Sub wss://${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
        PARLOUR_QUEUE_URL: !Ref Jobs
        PARLOUR_WEBHOOK_URL: !Ref WebhookUrl
        PARLOUR_WEBHOOK_SECRET: !If [WithWebhooks, !Ref WebhookSecret, ""]
        # `sam local invoke` can override only a variable that is declared.
        PARLOUR_SAMPLE: "off"
        # Or pydantic would search every installed package for plugins at each cold start.
        PYDANTIC_DISABLE_PLUGINS: __all__
        # Amazon's five roots sign every service that we call, and load much faster than all roots.
        AWS_CA_BUNDLE: !If [WithAmazonRoots, /opt/python/amazon-roots.pem, !Ref AWS::NoValue]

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
        $connect: {FunctionArn: !GetAtt LiveConnect.Arn}
        $default: {FunctionArn: !GetAtt LiveMessage.Arn}
        $disconnect: {FunctionArn: !GetAtt LiveDisconnect.Arn}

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

  # Leave this resource as it is. An update may draw a new key, which ends every signed token.
  SigningSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: Signs Parlour's session tokens. Changing it signs everyone out.
      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}

  # Letters and digits are base64, which is what follows `whsec_` in a secret for webhooks.
  WebhookSecret:
    Type: AWS::SecretsManager::Secret
    Condition: WithWebhooks
    Properties:
      Description: Signs Parlour's webhooks. Give it to their receiver, with whsec_ in front.
      GenerateSecretString: {PasswordLength: 48, ExcludePunctuation: true}

  # The worker settles deadlines that nobody reads, sends webhooks, and updates past matches.

  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      QueueName: !Sub ${AWS::StackName}-jobs
      VisibilityTimeout: 60
      MessageRetentionPeriod: 86400
      SqsManagedSseEnabled: true

  Worker:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.worker.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${WorkerRole}
      MemorySize: 1769
      Timeout: 29
      # Each job of a match sends the next, until the match ends. Lambda would stop that after 16.
      RecursiveLoop: Allow
      Events:
        Job:
          Type: SQS
          Properties:
            Queue: !Sub arn:${AWS::Partition}:sqs:${AWS::Region}:${AWS::AccountId}:${AWS::StackName}-jobs
            BatchSize: 1  # So that no deadline waits behind a receiver.
        # Tries failed events again, and finds any work whose job was lost.
        Sweep:
          Type: Schedule
          Properties:
            Schedule: !If [WithWebhooks, rate(1 minute), rate(1 hour)]
            Input: '{"Records": [{"body": "{\"kind\": \"events\"}"}, {"body": "{\"kind\": \"backlogs\"}"}]}'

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

  # Rights that several roles share. They have no Description, since changing one replaces the policy.
  # A transaction needs only the rights of the writes in it.

  # Write to the functions' log.
  LogsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [logs:CreateLogStream, logs:PutLogEvents]
            Resource: !Sub arn:${AWS::Partition}:logs:${AWS::Region}:${AWS::AccountId}:log-group:${FunctionLogs}:*

  # Check a session: read the player, and for a ticket or a signed token, the signing key.
  SessionsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: secretsmanager:GetSecretValue
            Resource: !GetAtt SigningSecret.Id
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users

  # Save a player, and a match, own pack or room with its rows in players' lists.
  RecordsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  # Pay coins and place scores. Any reader of a match ends it once its time is up.
  ResultsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:PutItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
          - Effect: Allow
            Action: [dynamodb:PutItem, dynamodb:DeleteItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  # Read an operator's pack to start a match.
  DealPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-phrases
          - Effect: Allow
            Action: dynamodb:BatchGetItem
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-letters

  # Count attempts. This table also holds the queues and players' connections.
  ThrottlesPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:UpdateItem]
            Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  # Send live updates.
  PushPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: execute-api:ManageConnections
            Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/POST/@connections/*

  # Send a job to the worker.
  JobsPolicy:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sqs:SendMessage
            Resource: !GetAtt Jobs.Arn

  # The roles. A route names one with `role=`. tests/template/test_rights.py holds each role to
  # exactly what its functions use, and names the difference.

  # Routes that only read, and need no session.
  PublicRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref DealPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
              - Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:Query]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores
              # Chosen players who are far down a day's leaderboard.
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-phrases

  # Routes that only read, with a session.
  ReadRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:Query]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
              - Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:Query]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:Query]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  # Signing up, signing in, and a player's own account.
  AccountsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy, !Ref ResultsPolicy, !Ref ThrottlesPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  # Deleting one's own account, and all that belongs to it.
  EraseRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy, !Ref ThrottlesPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  # Asking for a link to reset a password. No other role sends mail.
  MailRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
              - Effect: Allow
                Action: [dynamodb:PutItem, dynamodb:UpdateItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles
              - Effect: Allow
                Action: ses:SendEmail
                # SES checks the sender, its configuration set and, in its sandbox, the recipient.
                # The template knows none of their ARNs.
                Resource: "*"

  # Redeeming a code at the sign-in provider. No other role reads the client secret.
  ProviderRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:PutItem, dynamodb:UpdateItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles
              - Effect: Allow
                Action: secretsmanager:GetSecretValue
                Resource: !Sub arn:${AWS::Partition}:secretsmanager:${AWS::Region}:${AWS::AccountId}:secret:${AWS::StackName}/oidc-client-secret*

  # Playing matches.
  MatchesRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy, !Ref ResultsPolicy, !Ref DealPolicy, !Ref ThrottlesPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              # The last move of a room's round looks for members who are still playing.
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches

  # Changing one's own packs, which are stored in the matches table.
  PacksRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches

  # Running a room, and playing in one.
  RoomsRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy, !Ref ResultsPolicy, !Ref DealPolicy, !Ref ThrottlesPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats

  # An operator's actions on a player.
  ModerationRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy, !Ref ResultsPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-ledger
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores
              - Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles

  # The classic APIs, and the fallback that serves their other spellings.
  ClassicRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref RecordsPolicy, !Ref ResultsPolicy, !Ref DealPolicy, !Ref ThrottlesPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores

  # The WebSocket routes.
  LiveRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref SessionsPolicy, !Ref ThrottlesPolicy, !Ref PushPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: dynamodb:DeleteItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles
              - Effect: Allow
                Action: execute-api:ManageConnections
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/DELETE/@connections/*

  # The worker. No other role reads the secret of the webhooks.
  WorkerRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: sts:AssumeRole, Principal: {Service: lambda.amazonaws.com}}]
      ManagedPolicyArns: [!Ref LogsPolicy, !Ref RecordsPolicy, !Ref ResultsPolicy, !Ref PushPolicy, !Ref JobsPolicy]
      Policies:
        - PolicyName: own
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
                Resource: !GetAtt Jobs.Arn
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-users
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:DeleteItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-matches
              - Effect: Allow
                Action: [dynamodb:BatchGetItem, dynamodb:PutItem]
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-throttles
              - Effect: Allow
                Action: dynamodb:Query
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-seats
              - Effect: Allow
                Action: dynamodb:BatchGetItem
                Resource: !Sub arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-scores
              - !If
                - WithWebhooks
                - Effect: Allow
                  Action: secretsmanager:GetSecretValue
                  Resource: !GetAtt WebhookSecret.Id
                - !Ref AWS::NoValue

  # BEGIN FUNCTIONS. `make generate` writes this part from the routes' modules. Do not edit it.

  V2GetLog:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_log.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/admin/log"}}

  V2FindPlayers:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.find_players.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/admin/players"}}

  V2GetPlayer:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_player.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ModerationRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/admin/players/{id}"}}

  V2ActOnPlayer:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.act_on_player.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ModerationRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/admin/players/{id}/actions"}}

  V2ListEvents:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_events.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/admin/webhooks"}}

  V2ResendEvents:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.resend_events.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ModerationRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/admin/webhooks/resend"}}

  V2GetDaily:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_daily.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/daily"}}

  V2GetDocs:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_docs.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/docs"}}

  V2ListGames:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_games.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/games"}}

  V2GetScreen:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_screen.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/games/{game}/screen"}}

  V2CreateGuest:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.create_guest.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/guests"}}

  V2GetHealth:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_health.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/health"}}

  V2GetLeaderboard:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_leaderboard.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/leaderboards/{board}"}}

  V2GetRank:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_rank.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/leaderboards/{board}/me"}}

  V2OpenLive:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.open_live.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/live"}}

  V2ListMatches:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_matches.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches"}}

  V2StartMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.start_match.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches"}}

  V2JoinMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.join_match.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/join"}}

  V2GetMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_match.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches/{id}"}}

  V2AddBots:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.add_bots.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/bots"}}

  V2MakeMove:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.make_move.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/moves"}}

  V2Rematch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.rematch.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/rematch"}}

  V2GetReplay:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_replay.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches/{id}/replay"}}

  V2Resign:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.resign.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/resign"}}

  V2GetReview:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_review.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/matches/{id}/review"}}

  V2ShareMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.share_match.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/share"}}

  V2BeginMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.begin_match.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/start"}}

  V2WatchMatch:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.watch_match.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/matches/{id}/watch"}}

  V2DeleteMe:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.delete_me.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${EraseRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/me"}}

  V2GetMe:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_me.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/me"}}

  V2UpdateMe:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.update_me.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/v2/me"}}

  V2GetLedger:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_ledger.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/me/ledger"}}

  V2ChangePassword:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.change_password.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PUT, Path: "/v2/me/password"}}

  V2GetStats:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_stats.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/me/stats"}}

  V2GetOpenapi:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_openapi.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/openapi.json"}}

  V2ListPacks:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_packs.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/packs"}}

  V2CreatePack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.create_pack.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PacksRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/packs"}}

  V2PreviewPack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.preview_pack.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/packs/preview"}}

  V2DeletePack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.delete_pack.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PacksRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/packs/{id}"}}

  V2GetPack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_pack.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/packs/{id}"}}

  V2ReplacePack:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.replace_pack.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PacksRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PUT, Path: "/v2/packs/{id}"}}

  V2RequestReset:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.request_reset.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MailRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/password-resets"}}

  V2CheckReset:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.check_reset.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/password-resets/check"}}

  V2ConfirmReset:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.confirm_reset.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/password-resets/confirm"}}

  V2ListRooms:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.list_rooms.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/rooms"}}

  V2CreateRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.create_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms"}}

  V2CheckRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.check_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/check"}}

  V2JoinRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.join_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/join"}}

  V2DeleteRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.delete_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/rooms/{id}"}}

  V2GetRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/rooms/{id}"}}

  V2UpdateRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.update_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/v2/rooms/{id}"}}

  V2GetAnswers:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_answers.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/rooms/{id}/answers"}}

  V2RemoveMember:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.remove_member.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/rooms/{id}/members/{memberId}"}}

  V2UpdateMember:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.update_member.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: PATCH, Path: "/v2/rooms/{id}/members/{memberId}"}}

  V2HandOverMember:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.hand_over_member.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/{id}/members/{memberId}/handover"}}

  V2StartRound:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.start_round.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/{id}/next"}}

  V2PlayRound:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.play_round.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/{id}/play"}}

  V2PractiseRoom:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.practise_room.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${RoomsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/rooms/{id}/practice"}}

  V2GetReport:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_report.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/rooms/{id}/report"}}

  V2SignIn:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_in.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/sessions"}}

  V2SignOut:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_out.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/v2/sessions/current"}}

  V2GetSession:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_session.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/sessions/current"}}

  V2SignInExternal:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_in_external.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/sessions/external"}}

  V2BeginCodeFlow:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.begin_code_flow.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/sessions/external/begin"}}

  V2RedeemCode:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.redeem_code.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ProviderRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/sessions/external/redeem"}}

  V2GetShared:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_shared.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/shared/{token}"}}

  V2SignUp:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.sign_up.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v2/users"}}

  V2GetWatched:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.v2.get_watched.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${MatchesRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v2/watch/{token}"}}

  CardsDetails:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.details.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/game_details"}}

  CardsDetailsById:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.details_by_id.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/game_details/{gameId}"}}

  CardsPickCard:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.pick_card.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/pick_card"}}

  CardsStartGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.cards.start_game.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/start_game"}}

  MastermindGuess:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.guess.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/API/Guess"}}

  MastermindJoinGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.join_game.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/API/JoinGame"}}

  MastermindNewGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.new_game.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/API/NewGame"}}

  MastermindStats:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.mastermind.stats.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/API/Stats"}}

  MinesweeperExplore:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.explore.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v1/explorer"}}

  MinesweeperFlag:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.flag.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v1/flags"}}

  MinesweeperListGames:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.list_games.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/v1/games"}}

  MinesweeperNewGame:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.minesweeper.new_game.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/v1/games"}}

  NumberLogin:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.login.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/auth/login"}}

  NumberRegister:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.register.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/auth/register"}}

  NumberStart:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.start.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/matches"}}

  NumberCurrent:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.current.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/api/matches/current"}}

  NumberGuess:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.guess.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/matches/current/guesses"}}

  NumberRanking:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.number.ranking.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ReadRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/api/matches/ranking"}}

  PhraseEnd:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.end.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/game/end"}}

  PhraseGuessLetter:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.guess_letter.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/game/guessletter/{letter}"}}

  PhraseGuessPhrase:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.guess_phrase.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/game/guessphrase"}}

  PhraseLetters:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.letters.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${PublicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/api/game/letters"}}

  PhraseStart:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.start.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/game/start"}}

  PhraseSignIn:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.sign_in.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: POST, Path: "/api/sessions"}}

  PhraseSignOut:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.sign_out.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: DELETE, Path: "/api/sessions/current"}}

  PhraseGetSession:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.classic.phrase.get_session.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${AccountsRole}
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api, Method: GET, Path: "/api/sessions/current"}}

  Fallback:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.fallback.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${ClassicRole}
      MemorySize: 1769
      Timeout: 29
      Events:
        Route: {Type: HttpApi, Properties: {ApiId: !Ref Api}}

  LiveConnect:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.live.connect.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${LiveRole}

  LiveMessage:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.live.message.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${LiveRole}

  LiveDisconnect:
    Type: AWS::Serverless::Function
    Metadata: {BuildMethod: makefile}
    Properties:
      Handler: parlour_routes.live.disconnect.handler
      Role: !Sub arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${LiveRole}

  # END FUNCTIONS.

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
            # Safari before 16 does not count a socket as 'self'. The distribution refers to this
            # policy, so its own name cannot stand here.
            ContentSecurityPolicy: !Sub
              - >-
                default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';
                connect-src 'self' ${Sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'
              - Sockets: !If [WithDomain, !Sub "wss://*.cloudfront.net wss://${DomainName}", wss://*.cloudfront.net]
          ContentTypeOptions: {Override: true}
          ReferrerPolicy: {Override: true, ReferrerPolicy: same-origin}
          StrictTransportSecurity: {Override: true, AccessControlMaxAgeSec: 31536000}

  # Path patterns cannot ignore letter case, and custom error pages would hide the API's 404s.
  # `make generate` writes the line that sets PAGE.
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
        const PAGE = /^(\/|\/rules\/?|\/login\/?|\/login\/callback\/?|\/forgot\/?|\/reset\/?|\/account\/?|\/game\/?|\/play\/[^\/]+\/?|\/match\/[^\/]+\/?|\/try\/[^\/]+\/?|\/matches\/?|\/join\/[^\/]+\/?|\/shared\/[^\/]+\/?|\/watch\/[^\/]+\/?|\/leaderboards\/?|\/packs(\/[^\/]+)?\/?|\/rooms(\/[^\/]+)?\/?|\/admin(\/[^\/]+)?\/?)$/;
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
  Budget:
    Condition: WithBudget
    Description: The budget is not part of the stack, because many regions lack that resource type.
    Value: !Sub Only `make deploy STACK=${AWS::StackName}` creates the budget. The SAM CLI alone does not.
  WebhookSecret:
    Condition: WithWebhooks
    Description: The secret in Secrets Manager that signs webhooks. Put whsec_ in front of its value.
    Value: !Ref WebhookSecret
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
